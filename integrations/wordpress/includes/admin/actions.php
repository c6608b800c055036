<?php
/** What the buttons of the plugin’s page do, behind its capability and a nonce. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const DESK_ACTION = 'arcade_elements_desk';

/** Where what came of a deed waits for the next page. */
function news_key(): string {
	return 'arcade_elements_news_' . get_current_user_id();
}

function change_posted_line( array $form, string $change ): void {
	if ( ! change_line( (int) text_in( $form, 'line' ), $change ) ) {
		refuse( 'missing', __( 'Its player has removed that line.', 'arcade-elements' ) );
	}
}

function delete_list( string $list ): void {
	run( 'DELETE FROM {standings} WHERE list = %s', $list );
	run( 'DELETE FROM {lines} WHERE list = %s', $list );
	run( 'DELETE FROM {lists} WHERE id = %s', $list );
	recount_room();
}

/** A post that still has the prize will offer it afresh. */
function delete_prize( string $prize ): void {
	run( 'DELETE FROM {codes} WHERE pool = %s', $prize );
	run( 'DELETE FROM {pools} WHERE id = %s', $prize );
	run( 'DELETE FROM {holders} WHERE prize = %s', $prize );
	run( 'DELETE FROM {claims} WHERE prize = %s', $prize );
	run( 'DELETE FROM {offers} WHERE prize = %s', $prize );
	recount_room();
}

/** Gives the news of it. It belongs in a `write`. */
function do_deed( string $deed, array $form ): string {
	switch ( $deed ) {
		case 'hide':
			change_posted_line( $form, 'hidden = 1' );
			return __( 'The line is hidden.', 'arcade-elements' );
		case 'show':
			change_posted_line( $form, 'hidden = 0' );
			return __( 'The line is back.', 'arcade-elements' );
		case 'check':
			change_posted_line( $form, "verdict = 'waiting', cause = '', tries = 0" );
			return __( 'The line is being checked again.', 'arcade-elements' );
		case 'ban':
			set_ban( text_in( $form, 'player' ), time() );
			return __( 'The player is banned from every list.', 'arcade-elements' );
		case 'unban':
			set_ban( text_in( $form, 'player' ), 0 );
			return __( 'The ban is lifted.', 'arcade-elements' );
		case 'rename':
			$typed = trim( text_in( $form, 'answer' ) );
			run( 'UPDATE {players} SET alias = %s, name_refused = 0 WHERE id = %s', '' === $typed ? '' : read_name( $typed ), text_in( $form, 'player' ) );
			return __( 'Every list shows the new name.', 'arcade-elements' );
		case 'erase-player':
			erase_player( text_in( $form, 'player' ) );
			return __( 'The player’s name and lines are erased.', 'arcade-elements' );
		case 'delete-list':
			delete_list( text_in( $form, 'list' ) );
			return __( 'The list is deleted. The next score begins it afresh.', 'arcade-elements' );
		case 'erase-claim':
			erase_claims( 'id = %d', text_in( $form, 'claim' ) );
			return __( 'The claim is erased. Its code stays used.', 'arcade-elements' );
		case 'delete-prize':
			delete_prize( text_in( $form, 'prize' ) );
			return __( 'The prize’s claims and unused codes are deleted.', 'arcade-elements' );
		default:
			refuse( 'request', __( 'There is no such action.', 'arcade-elements' ) );
	}
}

function do_desk_action(): void {
	check_admin_referer( DESK_ACTION );
	// phpcs:ignore WordPress.Security.ValidatedSanitizedInput.InputNotSanitized -- Each deed reads its own fields.
	$form = wp_unslash( $_POST );
	$deed = sanitize_key( as_text( $form['deed'] ?? '' ) );
	if ( ! current_user_can( 'settings' === $deed ? 'manage_options' : DESK_CAPABILITY ) ) {
		wp_die( esc_html__( 'Your account may not do that.', 'arcade-elements' ), 403 );
	}
	try {
		if ( 'export-lines' === $deed ) {
			export_lines( text_in( $form, 'list' ) );
		} elseif ( 'export-claims' === $deed ) {
			export_claims( text_in( $form, 'prize' ) );
		}
		$news = 'settings' === $deed ? save_settings( $form ) : array( 'success', write( fn(): string => do_deed( $deed, $form ) ) );
	} catch ( Refusal $refusal ) {
		$news = array( 'error', $refusal->getMessage() );
	}
	set_transient( news_key(), $news, MINUTE_IN_SECONDS );
	wp_safe_redirect( wp_get_referer() ?: desk_url() );
	exit;
}
