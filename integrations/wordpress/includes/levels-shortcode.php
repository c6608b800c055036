<?php
/** [arcade-levels][arcade …][arcade …][/arcade-levels] */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const LEVELS_SHORTCODES = array( 'arcade-levels', 'arcade_levels' );

/** The settings of the pack whose levels are being drawn, which `$settings` replaces. WordPress hands a shortcode none. */
function open_pack( ?array $settings = null ): array {
	static $open = array();
	$open = $settings ?? $open;
	return $open;
}

function draw_levels( string $content, array $settings ): string {
	open_pack( $settings );
	$levels = do_shortcode( $content );
	open_pack( array() );
	return $levels;
}

function render_levels_shortcode( $attributes, $content, string $tag ): string {
	if ( ! $content ) {
		/* translators: %1$s: the name of a shortcode. */
		$message = __( '[%1$s] has no levels. Put [/%1$s] after the last of its games.', 'arcade-elements' );
		return note_for_editors( sprintf( $message, $tag ) );
	}
	$pack       = catalog()['pack'];
	$attributes = with_switches_on( text_values( (array) $attributes ) );
	$layout     = array( 'height' => '' ) + read_layout( $attributes );
	$given      = array_diff_key( $attributes, array_flip( PACK_LAYOUT_NAMES ) );
	// The levels take the pack's language, which must load before they do.
	enqueue_script( language_script( $given['lang'] ?? '' ) );
	return sprintf(
		'<div class="wp-block-arcade-elements-levels%s" style="%s">%s</div>%s%s',
		alignment_class( $layout ),
		esc_attr( wrapper_style( $layout ) ),
		pack_element( draw_levels( $content, $given ), $given, $layout ),
		unknown_attributes_note( $pack, array_keys( $given ), PACK_LAYOUT_NAMES ),
		unusable_values_notes( $pack, $given, $layout ) . missing_switch_note( $given )
	);
}
