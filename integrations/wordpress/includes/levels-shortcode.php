<?php
/** [arcade-levels][arcade …][arcade …][/arcade-levels] */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const LEVELS_SHORTCODES = array( 'arcade-levels', 'arcade_levels' );

function render_levels_shortcode( $attributes, $content, string $tag ): string {
	if ( ! $content ) {
		/* translators: %1$s: the name of a shortcode. */
		$message = __( '[%1$s] has no levels. Put [/%1$s] after the last of its games.', 'arcade-elements' );
		return note_for_editors( sprintf( $message, $tag ) );
	}
	$pack       = catalog()['pack'];
	$attributes = text_values( (array) $attributes );
	$layout     = array( 'height' => '' ) + read_layout( $attributes );
	$given      = array_diff_key( $attributes, array_flip( PACK_LAYOUT_NAMES ) );
	// The levels take the pack's language, which must load before they do.
	enqueue_script( language_script( $given['lang'] ?? '' ) );
	return sprintf(
		'<div class="wp-block-arcade-elements-levels%s" style="%s">%s</div>%s%s',
		alignment_class( $layout ),
		esc_attr( wrapper_style( $layout ) ),
		pack_element( do_shortcode( $content ), $given, $layout ),
		unknown_attributes_note( $pack, array_keys( $given ), PACK_LAYOUT_NAMES ),
		unusable_values_notes( $pack, $given, $layout ) . missing_address_note( $given )
	);
}
