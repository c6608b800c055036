<?php
/** The tab with the prizes and their claims. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const OWNERS_CLAIMS = 'claim.id, prize, code, claimed, email, consent, claim.user_id, erased, verdict, cause, pool.name pool
	FROM {claims} claim LEFT JOIN {pools} pool ON pool.id = prize';

/** Every list of codes, and every message that a page has offered. `pool` is null for a message. */
const OWNERS_PRIZES = '(SELECT id prize, name pool FROM {pools} UNION SELECT prize, NULL FROM {offers} WHERE prize = name) prizes';

function claimant_name( object $claim ): string {
	$user = $claim->user_id ? get_userdata( (int) $claim->user_id ) : false;
	return $user ? plain_value( $user->display_name ) : '';
}

/** The latest of each post. */
function offers_of( string $prize ): array {
	$offers = array_column( rows( 'SELECT post, game, terms, message FROM {offers} WHERE prize = %s ORDER BY shown', $prize ), null, 'post' );
	return array_values( $offers );
}

function prize_text( object $prize ): string {
	$message = json_decode( offers_of( $prize->prize )[0]->message ?? '{}', true );
	return $prize->pool ?? clip( $message['text'] ?? $message['link'] ?? '' );
}

function places_cell( object $prize ): string {
	$place = function ( object $offer ): string {
		$post = $offer->post ? get_post( (int) $offer->post ) : null;
		$name = $offer->post ? __( 'A deleted post', 'arcade-elements' ) : __( 'A widget or a template', 'arcade-elements' );
		return ( $post ? linked( get_permalink( $post ), plain_value( $post->post_title ) ?: "#$post->ID" ) : tagged( 'span', $name ) )
			. tagged( 'small', game_text( $offer->game, json_decode( $offer->terms, true ) ) );
	};
	return implode( '', array_map( $place, offers_of( $prize->prize ) ) ) ?: tagged( 'span', __( 'No published post yet', 'arcade-elements' ) );
}

function prize_cells( object $prize ): array {
	$stock = stock_of( $prize->prize );
	$query = array(
		'tab'   => 'prizes',
		'prize' => $prize->prize,
	);
	return array(
		linked( desk_url( $query ), prize_text( $prize ) ),
		places_cell( $prize ),
		null === $prize->pool
			? tagged( 'span', __( 'The same for everyone', 'arcade-elements' ) )
			: tagged( 'span', number_format_i18n( $stock['left'] ), $stock['left'] ? '' : 'arcade-badge arcade-failed' ),
		tagged( 'span', number_format_i18n( $stock['claims'] ) ),
	);
}

function claim_cells( object $claim ): array {
	$confirm = __( 'Erase who made this claim? Its code stays used. This cannot be undone.', 'arcade-elements' );
	$winner  = tagged( 'bdi', claimant_name( $claim ) ) . tagged( 'div', $claim->email );
	return array(
		$winner ?: tagged( 'span', $claim->erased ? __( 'Erased', 'arcade-elements' ) : __( 'A visitor', 'arcade-elements' ) ),
		tagged( 'code', $claim->code ) . tagged( 'small', asked( 'prize' ) ? '' : (string) $claim->pool ),
		tagged( 'span', time_text( (int) $claim->claimed ) ),
		verdict_cell( $claim ),
		$claim->erased ? '' : buttons( deed_button( __( 'Erase', 'arcade-elements' ), 'erase-claim', array( 'claim' => $claim->id ), compact( 'confirm' ) ) ),
	);
}

function draw_claims( string $which, string ...$values ): void {
	$claims   = rows( 'SELECT ' . OWNERS_CLAIMS . " WHERE $which ORDER BY claim.id DESC " . page_limit(), ...$values );
	$headings = array( __( 'Winner', 'arcade-elements' ), __( 'Code', 'arcade-elements' ), __( 'Claimed', 'arcade-elements' ), __( 'Check', 'arcade-elements' ), '' );
	draw_pages( $headings, $claims, __NAMESPACE__ . '\claim_cells', __( 'There are no such claims.', 'arcade-elements' ) );
}

/** The page's script reads and sends it. With no `$name`, it asks for one. */
function draw_codes_form( ?string $name ): void {
	echo '<form class="arcade-codes">';
	if ( null === $name ) {
		printf(
			'<label>%s <input type="text" name="prize" required maxlength="%d"></label>',
			esc_html__( 'Name, for prize="…" in a shortcode', 'arcade-elements' ),
			(int) catalog()['prize']['longest']
		);
	} else {
		draw_html( hidden_fields( array( 'prize' => $name ) ) );
	}
	printf(
		'<label>%s <textarea name="codes" rows="4" required spellcheck="false"></textarea></label><div><button class="button button-primary">%s</button></div><p role="status"></p></form>',
		esc_html__( 'Codes: one on each line, or a shop’s export', 'arcade-elements' ),
		esc_html__( 'Add codes', 'arcade-elements' )
	);
}

function prize_headings(): array {
	return array( __( 'Prize', 'arcade-elements' ), __( 'Offered in', 'arcade-elements' ), __( 'Codes left', 'arcade-elements' ), __( 'Claims', 'arcade-elements' ) );
}

function draw_prize( object $prize ): void {
	$chosen  = array( 'prize' => $prize->prize );
	$confirm = __( 'Delete this prize’s claims and unused codes? This cannot be undone.', 'arcade-elements' );
	draw_heading( prize_text( $prize ) );
	draw_table( prize_headings(), array( prize_cells( $prize ) ), '' );
	if ( null !== $prize->pool ) {
		draw_codes_form( $prize->pool );
	}
	draw_heading( __( 'Claims', 'arcade-elements' ) );
	draw_claims( 'prize = %s', $prize->prize );
	draw_html(
		buttons(
			deed_button( __( 'Export claims', 'arcade-elements' ), 'export-claims', $chosen ),
			deed_button( __( 'Delete this prize', 'arcade-elements' ), 'delete-prize', $chosen, compact( 'confirm' ) )
		)
	);
}

function draw_prizes(): void {
	$prize = row( 'SELECT * FROM ' . OWNERS_PRIZES . ' WHERE prize = %s', sanitize_key( asked( 'prize' ) ) );
	if ( $prize ) {
		draw_prize( $prize );
		return;
	}
	draw_sentence( __( 'A winner gets the prize at once, and an editor’s browser checks the win later. If a claim fails its check, you can cancel that code in your shop. A program can win too, so offer what you could give to anyone.', 'arcade-elements' ) );
	$prizes = rows( 'SELECT * FROM ' . OWNERS_PRIZES . ' ORDER BY pool IS NULL, pool, prize ' . page_limit() );
	if ( $prizes || '' !== asked( 's' ) ) {
		draw_search( 'prizes', __( 'Find a code or an e-mail address', 'arcade-elements' ) );
	}
	if ( '' !== asked( 's' ) ) {
		draw_claims( 'code LIKE %s OR email LIKE %s', sought(), sought() );
		return;
	}
	draw_pages( prize_headings(), $prizes, __NAMESPACE__ . '\prize_cells', __( 'There are no prizes yet. Add one in an Arcade block, or make a list of codes here.', 'arcade-elements' ) );
	draw_html( $prizes ? buttons( deed_button( __( 'Export all claims', 'arcade-elements' ), 'export-claims', array( 'prize' => '' ) ) ) : '' );
	draw_heading( __( 'A new list of codes', 'arcade-elements' ) );
	draw_codes_form( null );
}
