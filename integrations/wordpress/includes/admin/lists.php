<?php
/** The tab with the lists and their lines. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Every line that its player has not removed, with that player and its list. */
const OWNERS_LINES = 'line.id, line.list, player, score, day, posted, hidden, verdict, cause, user_id, name, alias, name_refused, banned, game, board, terms
	FROM {lines} line JOIN {players} player ON player.id = line.player JOIN {lists} list ON list.id = line.list WHERE score > 0';

function list_text( object $list ): string {
	return game_text( $list->game, json_decode( $list->terms, true ), $list->board );
}

function line_buttons( object $line ): string {
	$of_line   = array( 'line' => $line->id );
	$of_player = array( 'player' => $line->player );
	if ( 'failed' === $line->verdict ) {
		$first = deed_button( __( 'Check again', 'arcade-elements' ), 'check', $of_line );
	} else {
		$first = $line->hidden ? deed_button( __( 'Show', 'arcade-elements' ), 'show', $of_line ) : deed_button( __( 'Hide', 'arcade-elements' ), 'hide', $of_line );
	}
	/* translators: %s: a player's name. */
	$prompt = sprintf( __( 'What should every list show for %s, from now on? Empty shows their own name.', 'arcade-elements' ), $line->name );
	/* translators: %s: a player's name. */
	$ban = sprintf( __( 'Ban %s? Their lines leave every list, and their scores and claims are refused.', 'arcade-elements' ), $line->name );
	/* translators: %s: a player's name. */
	$erase = sprintf( __( 'Erase the name and all the lines of %s? This cannot be undone.', 'arcade-elements' ), $line->name );
	return buttons(
		$first,
		deed_button( __( 'Rename', 'arcade-elements' ), 'rename', $of_player + array( 'answer' => $line->alias ?: NO_NAME ), compact( 'prompt' ) ),
		$line->banned ? unban_button( $line->player ) : deed_button( __( 'Ban', 'arcade-elements' ), 'ban', $of_player, array( 'confirm' => $ban ) ),
		deed_button( __( 'Erase', 'arcade-elements' ), 'erase-player', $of_player, array( 'confirm' => $erase ) )
	);
}

function line_cells( object $line ): array {
	$name = shown_name( $line );
	/* translators: %s: what a player calls themselves. */
	$own = $name === $line->name ? '' : sprintf( __( 'Own name: %s', 'arcade-elements' ), $line->name );
	return array(
		tagged( 'bdi', $name )
			. tagged( 'span', $line->user_id ? __( 'Member', 'arcade-elements' ) : '', 'arcade-badge' )
			. tagged( 'span', $line->banned ? __( 'Banned', 'arcade-elements' ) : '', 'arcade-badge arcade-failed' )
			. tagged( 'span', $line->hidden ? __( 'Hidden', 'arcade-elements' ) : '', 'arcade-badge arcade-failed' )
			. tagged( 'small', $own )
			. tagged( 'small', asked( 'list' ) ? '' : list_text( $line ) ),
		tagged( 'b', number_format_i18n( (int) $line->score ) ),
		tagged( 'span', time_text( (int) $line->posted ) ),
		verdict_cell( $line ),
		line_buttons( $line ),
	);
}

function draw_lines( array $lines ): void {
	$headings = array( __( 'Player', 'arcade-elements' ), __( 'Score', 'arcade-elements' ), __( 'Posted', 'arcade-elements' ), __( 'Check', 'arcade-elements' ), '' );
	draw_pages( $headings, $lines, __NAMESPACE__ . '\line_cells', __( 'There are no such lines.', 'arcade-elements' ) );
}

function draw_list( object $list ): void {
	$chosen  = array( 'list' => $list->id );
	$by_time = 'newest' === asked( 'order' );
	$confirm = __( 'Delete every line of this list? This cannot be undone.', 'arcade-elements' );
	draw_heading( list_text( $list ) );
	if ( ! in_array( $list->game, checkable_games(), true ) ) {
		draw_notice( 'warning', __( 'This game was added without its rules, so its lines cannot be checked.', 'arcade-elements' ) );
	}
	draw_html(
		buttons(
			$by_time ? linked( desk_url( $chosen ), __( 'Best first', 'arcade-elements' ) ) : linked( desk_url( $chosen + array( 'order' => 'newest' ) ), __( 'Newest first', 'arcade-elements' ) ),
			deed_button( __( 'Export this list', 'arcade-elements' ), 'export-lines', $chosen ),
			deed_button( __( 'Delete this list', 'arcade-elements' ), 'delete-list', $chosen, compact( 'confirm' ) )
		)
	);
	$order = $by_time ? 'line.id DESC' : "verdict = 'failed', score DESC, line.id";
	draw_lines( rows( 'SELECT ' . OWNERS_LINES . " AND line.list = %s ORDER BY $order " . page_limit(), $list->id ) );
}

function list_cells( object $list ): array {
	return array(
		linked( desk_url( array( 'list' => $list->id ) ), list_text( $list ) ),
		tagged( 'span', number_format_i18n( number( "SELECT COUNT(*) FROM {standings} WHERE list = %s AND span = 'all'", $list->id ) ) ),
		tagged( 'span', number_format_i18n( (int) $list->waiting ) ),
		tagged( 'span', time_text( (int) $list->latest ) ),
	);
}

function draw_lists(): void {
	$list = row( 'SELECT * FROM {lists} WHERE id = %s', sanitize_key( asked( 'list' ) ) );
	if ( $list ) {
		draw_list( $list );
		return;
	}
	$lists = rows(
		"SELECT list.*, waiting, latest FROM {lists} list
		JOIN (SELECT list, SUM(verdict = 'waiting') waiting, MAX(posted) latest FROM {lines} WHERE score > 0 GROUP BY list) sums ON sums.list = list.id
		ORDER BY latest DESC " . page_limit()
	);
	draw_sentence( __( 'A score is listed at once, as unchecked. Whenever an editor has this site open, their browser replays the waiting games and removes the false ones. That proves that the moves give the score, and not that a person made them.', 'arcade-elements' ) );
	if ( $lists || '' !== asked( 's' ) ) {
		draw_search( 'lists', __( 'Find a player', 'arcade-elements' ) );
	}
	if ( '' !== asked( 's' ) ) {
		draw_lines( rows( 'SELECT ' . OWNERS_LINES . ' AND (name LIKE %s OR alias LIKE %s) ORDER BY line.id DESC ' . page_limit(), sought(), sought() ) );
		return;
	}
	$headings = array( __( 'List', 'arcade-elements' ), __( 'Players', 'arcade-elements' ), __( 'Unchecked', 'arcade-elements' ), __( 'Latest score', 'arcade-elements' ) );
	draw_pages( $headings, $lists, __NAMESPACE__ . '\list_cells', __( 'There are no lists yet. Switch on Leaderboard in an Arcade block, and the first score makes one.', 'arcade-elements' ) );
	draw_html( $lists ? buttons( deed_button( __( 'Export all lists', 'arcade-elements' ), 'export-lines', array( 'list' => '' ) ) ) : '' );
}
