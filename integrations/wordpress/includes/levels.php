<?php
/** The HTML of a pack of levels, for both the block and the shortcode. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** A game as the block or the shortcode has drawn it. It holds no other `div`. */
const LEVEL_PATTERN = '#<div [^>]*\bdata-arcade-width="([^"]*)"[^>]*>.*?</div>#s';

/**
 * Each level fills the pack. Until the script has run, only the first shows, below room for the bar.
 * This goes with the pack, because a style sheet that a post asks for may come after the post.
 */
const PACK_STYLE = 'arcade-levels>div,arcade-levels>div>*{float:none!important;width:100%!important;margin:0!important}'
	. 'arcade-levels:not(:defined)::before{content:"";height:{bar}px}'
	. 'arcade-levels:not(:defined)>*+*{display:none!important}';

/** What stood between the games, less the empty paragraphs and breaks that WordPress made of the lines. */
function other_content( string $content ): string {
	$blank = '(?:\s|&nbsp;|\xC2\xA0|<br\s*/?>)';
	// The content begins and ends in the paragraphs of the shortcode's own tags.
	$rest = force_balance_tags( '<p>' . preg_replace( array( LEVEL_PATTERN, "#^$blank++#" ), '', $content ) );
	return preg_replace( "#<p(?: [^>]*)?>$blank*+</p>#", '', $rest );
}

/** Marks go as entities, or WordPress would make `10x2` and `:)` in a prize's code prettier. */
function done_message( string $typed ): string {
	$entity = fn( $mark ) => '&#' . ord( $mark[0] ) . ';';
	$text   = preg_replace_callback( '/[\n!-\/:-@\[-`x{-~]/', $entity, plain_value( $typed ) );
	return '' === $text ? '' : "<p slot=\"done\" style=\"white-space:pre-line\">$text</p>";
}

/** The element would go by the page's path, which differs in a list of posts and is `/` for `?p=1`. */
function usual_save_key(): string {
	$in_post = doing_filter( 'the_content' ) && get_the_ID();
	return $in_post ? sprintf( 'site-%d-post-%d', get_current_blog_id(), get_the_ID() ) : '';
}

/** A level's own save can hold its win, so it is kept as the pack's progress is, unless it says otherwise. */
function saved_with_pack( string $level, array $pack_attributes ): string {
	$inherit = function ( array $tag ) use ( $pack_attributes ) {
		$lacks = fn( $name ) => ! str_contains( $tag[0], " $name=\"" );
		$names = array_filter( array( 'save', 'save-key' ), $lacks );
		return $tag[0] . attributes_markup( array_intersect_key( $pack_attributes, array_flip( $names ) ) );
	};
	return preg_replace_callback( '#<[a-z0-9]+-[^>]*#', $inherit, $level, 1 );
}

/** A level's own leaderboard keeps the gap above it, which the pack's style would take. */
function pack_rules( string $levels ): string {
	$gap = catalog()['leaderboard']['gap'];
	return str_replace( '{bar}', catalog()['pack']['bar'], PACK_STYLE ) . ( preg_match( LEADERBOARD_PATTERN, $levels ) ? "arcade-levels>div>arcade-leaderboard{margin-top:{$gap}px!important}" : '' );
}

/** Returns a pack of the games that are drawn in `$content`, and queues its scripts. */
function pack_element( string $content, array $given, array $layout ): string {
	$pack = catalog()['pack'];
	if ( ! preg_match_all( LEVEL_PATTERN, $content, $levels ) ) {
		return other_content( $content ) . note_for_editors( __( 'This pack of levels has no games in it.', 'arcade-elements' ) );
	}

	$attributes = own_attributes( $pack, $given );
	unset( $attributes['done'] );
	if ( '' === plain_value( $attributes['save-key'] ?? '' ) ) {
		$attributes['save-key'] = usual_save_key();
	}
	$attributes['style'] = pack_style( $layout, $levels[1][0] ) . look_style( $pack, $given );
	enqueue_scripts( $pack, $attributes['lang'] ?? get_bloginfo( 'language' ) );

	$games       = implode( '', array_map( fn( $level ) => saved_with_pack( $level, $attributes ), $levels[0] ) );
	$leaderboard = leaderboard_element( $given, $layout, $levels[1][0] );
	$replaced    = 0;
	if ( $leaderboard ) {
		// It follows every level, so a level's own would be a second list under the same game.
		$games = preg_replace( LEADERBOARD_PATTERN, '', $games, -1, $replaced );
	}

	return sprintf(
		'%s<style>%s</style><arcade-levels%s>%s%s</arcade-levels>%s%s',
		other_content( $content ),
		pack_rules( $games ),
		attributes_markup( $attributes ),
		$games,
		done_message( $given['done'] ?? '' ),
		$leaderboard,
		$replaced ? note_for_editors( __( 'This pack has a leaderboard, so those of its levels are left out.', 'arcade-elements' ) ) : ''
	);
}
