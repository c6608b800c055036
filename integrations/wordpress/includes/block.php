<?php
/** The block is drawn on the server, because WordPress strips custom tags from an Author's post. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const EDITOR_SCRIPT = 'arcade-elements-editor';

function register_block(): void {
	wp_register_script(
		EDITOR_SCRIPT,
		script_url( 'editor' ),
		array( 'wp-api-fetch', 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-data', 'wp-date', 'wp-element', 'wp-escape-html', 'wp-html-entities', 'wp-i18n' ),
		null,
		true
	);
	wp_set_script_translations( EDITOR_SCRIPT, 'arcade-elements' );
	register_block_type(
		dirname( PLUGIN_FILE ) . '/block',
		array( 'render_callback' => __NAMESPACE__ . '\render_game_block' )
	);
	register_block_type(
		dirname( PLUGIN_FILE ) . '/levels-block',
		array( 'render_callback' => __NAMESPACE__ . '\render_levels_block' )
	);
	add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_games_to_editor' );
}

function describe_games_to_editor(): void {
	$language = str_replace( '_', '-', get_locale() );
	$names    = array_filter( array( language_script( $language ) ) );
	$games    = array();
	foreach ( games() as $game ) {
		$game['scripts'] = array( ...array_map( __NAMESPACE__ . '\script_url', $names ), $game['script'] );
		$games[]         = translated( $game );
	}
	$pack        = translated( catalog()['pack'] );
	$leaderboard = translated( catalog()['leaderboard'] );
	$prize       = translated( catalog()['prize'] );
	$origin      = strtolower( preg_replace( '#^(\w+://[^/]+).*#', '$1', home_url() ) );
	$timezone    = site_zone();
	$desk        = current_user_can( DESK_CAPABILITY ) ? desk_url() : '';
	$json        = wp_json_encode( compact( 'games', 'pack', 'leaderboard', 'prize', 'origin', 'language', 'timezone', 'desk' ), JSON_HEX_TAG );
	wp_add_inline_script( EDITOR_SCRIPT, "var arcadeElementsEditor = $json;", 'before' );
}

/** The first block put the library's pictures on lines under a list with commas. stored.ts reads it alike. */
function with_one_list( array $settings ): array {
	if ( preg_match( '#^.*,.*(\nhttps?://\S+)+$#D', $settings['tiles'] ?? '' ) ) {
		$settings['tiles'] = str_replace( "\n", ', ', $settings['tiles'] );
	}
	return $settings;
}

function render_game_block( array $attributes, string $content = '', ?\WP_Block $block = null ): string {
	$game = find_game( $attributes['game'] );
	if ( ! $game ) {
		return unknown_game_note( $attributes['game'] );
	}
	$settings = with_one_list( text_values( (array) ( $attributes['settings'] ?? array() ) ) );
	$of_pack  = text_values( (array) ( $block->context['arcade-elements/pack'] ?? array() ) );
	$layout   = read_layout( $attributes );
	return sprintf(
		'<div %s%s>%s</div>%s',
		get_block_wrapper_attributes( array( 'style' => wrapper_style( $layout ) ) ),
		level_mark( $game, $layout ),
		game_element( $game, $settings, $layout, $of_pack ),
		unusable_values_notes( $game, $settings, $layout, $of_pack )
	);
}

function render_levels_block( array $attributes, string $content ): string {
	$settings = text_values( (array) ( $attributes['settings'] ?? array() ) );
	$layout   = read_layout( $attributes );
	return sprintf(
		'<div %s>%s</div>%s',
		get_block_wrapper_attributes( array( 'style' => wrapper_style( $layout ) ) ),
		pack_element( $content, $settings, $layout ),
		unusable_values_notes( catalog()['pack'], $settings, $layout )
	);
}
