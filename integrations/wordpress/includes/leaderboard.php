<?php
/** The HTML of a leaderboard. It goes straight after its game or pack, which is how it finds them. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const LEADERBOARD_PATTERN = '#<arcade-leaderboard .*?</arcade-leaderboard>#s';

const STAND_IN_STYLE = ';box-sizing:border-box;padding:16px;border:1px dashed';

/** A preview of a post, of the theme or of a widget, where a game is only being tried out. It shows its prize. */
function is_trial(): bool {
	$post = drawn_post();
	// Anyone can ask for a preview of a published post.
	$may_edit = $post ? current_user_can( 'edit_post', $post->ID ) : current_user_can( 'edit_theme_options' );
	return $may_edit && ( is_preview() || is_customize_preview() || defined( 'IFRAME_REQUEST' ) );
}

/** Returns the leaderboard that `$given` asks for, if any, and queues its script. `$width` is its game's own. */
function leaderboard_element( array $given, array $layout, string $width ): string {
	$attributes = leaderboard_attributes( $given );
	if ( ! $attributes ) {
		return '';
	}
	$style = leaderboard_style( $layout, $width );
	if ( is_trial() ) {
		$attributes = array( 'style' => $style . STAND_IN_STYLE );
		$text       = __( 'The leaderboard shows here on the published page. A game played in a preview is not entered.', 'arcade-elements' );
	} else {
		enqueue_script( catalog()['leaderboard']['tag'] );
		if ( own_server() === $attributes['src'] ) {
			add_option( HAS_LIST_OPTION, true );
		}
		$attributes += compact( 'style' ) + member_attributes( $attributes['src'] );
		$text        = __( 'Open this page in a browser with JavaScript on to see the leaderboard.', 'arcade-elements' );
	}
	return sprintf( '<arcade-leaderboard%s>%s</arcade-leaderboard>', attributes_markup( $attributes ), esc_html( $text ) );
}
