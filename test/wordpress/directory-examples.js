// For each rule of directory-rules.js, code that breaks it and code that keeps it.
export const EXAMPLES = {
  'begins by refusing direct access': {
    breaks: [`run();`, `run(); defined( 'ABSPATH' ) || exit;`],
    keeps: [`namespace A; defined( 'ABSPATH' ) || exit;`],
  },
  'translates literal strings, in the plugin’s domain': {
    breaks: [`__( $a, 'arcade-elements' );`, `__( 'A' );`, `_x( 'A', 'b', 'other' );`],
    keeps: [`_n( 'A', 'B', f( 1, 2 ), 'arcade-elements' );`],
  },
  'tells translators what each placeholder is': {
    breaks: [`__( '%s' );`, `/* translators: %s: a name. */\nf();\n__( '%s' );`],
    keeps: [`__( '100%%' );`, `/* translators: %s: a name. */\n__( '%s' );`],
  },
  'numbers the placeholders of a text that has several': {
    breaks: [`__( '%s %d' );`],
    keeps: [`__( '%1$s %2$d' );`],
  },
  'calls no forbidden function': {
    breaks: [`\\date( 'Y' );`, `fopen( $a );`],
    keeps: [`$a->date(); gmdate( 'Y' ); // date( 'Y' )`],
  },
  'escapes what it prints': {
    breaks: [
      `echo esc_html( $a ) . $b;`,
      `echo "$a";`,
      `echo $a ?: '';`,
      `printf( '%s', __( 'A' ) );`,
      `echo $a; // phpcs:ignore WordPress.Security.EscapeOutput.OutputNotEscaped`,
    ],
    keeps: [
      `echo '<p>' . ( $a ? esc_html( $b . $c ) : '' ), (int) $a;`,
      `echo $a; // phpcs:ignore WordPress.Security.EscapeOutput.OutputNotEscaped -- It is CSV.`,
    ],
  },
  'prepares its queries': {
    breaks: [
      `$wpdb->query( "A $b" );`,
      `$wpdb->prepare( 'A ' . b() );`,
      `// phpcs:disable WordPress.DB.PreparedSQL -- Ours.\n// phpcs:enable\n$wpdb->query( $a );`,
    ],
    keeps: [
      `$wpdb->get_var( $wpdb->prepare( "A {$wpdb->prefix}b %s", $c ) );`,
      `// phpcs:disable WordPress.DB.PreparedSQL -- Ours.\n\n$wpdb->query( $a );`,
    ],
  },
  'unslashes and cleans what a request brings': {
    breaks: [`f( $_GET['a'] );`, `$a = wp_unslash( $_POST['a'] );`],
    keeps: [`isset( $_GET['a'] ) && sanitize_text_field( wp_unslash( $_GET['a'] ) );`],
  },
  'keeps its names apart from other plugins’': {
    breaks: [`function f() {}`, `update_option( 'scores', 1 );`],
    keeps: [`\nnamespace ArcadeElements;\nfunction f() {}`, `add_option( 'arcade_elements_a' );`],
  },
  'gives each route a permission callback': {
    breaks: [`register_rest_route( 'a', 'b', array( 'callback' => 'c' ) );`],
    keeps: [
      `register_rest_route( 'a', 'b', array( 'callback' => 'c', 'permission_callback' => 'd' ) );`,
    ],
  },
  'cleans each setting that it registers': {
    breaks: [`register_setting( 'a', 'b' );`],
    keeps: [`register_setting( 'a', 'b', array( 'sanitize_callback' => 'c' ) );`],
  },
  'names no local address': {
    breaks: [`$a = 'http://localhost/a';`],
    keeps: [`$a = 'https://scores.example.com';`],
  },
  'loads no script, style or picture from elsewhere': {
    breaks: [`wp_enqueue_script( 'a', '//example.com/a.js' );`, `echo '<script src="a.js">';`],
    keeps: [`wp_enqueue_script( 'a', script_url( 'a' ) );`],
  },
  'leaves updates and the upload filter to WordPress': {
    breaks: [`add_filter( 'auto_update_plugin', 'a' );`],
    keeps: [`add_filter( 'the_content', 'a' );`],
  },
};
