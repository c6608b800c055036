<?php
/** WordPress’s export and erasure of personal data. It finds people by their e-mail address. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const PRIVACY_PAGE = 500;

function suggest_privacy_text(): void {
	$paragraphs = array(
		__( 'Our games keep your saves and results in your own browser. If you join a leaderboard, this site stores your name, your scores and the moves of those games, and shows them to everyone. If you are signed in, your scores are entered under your display name. You can remove them by pressing your name above the list.', 'arcade-elements' ),
		__( 'If you win a prize, this site stores the time, your code, your account if you are signed in, and your e-mail address if you give it. To limit abuse it keeps a hash of your IP address for about a day.', 'arcade-elements' ),
	);
	wp_add_privacy_policy_content( 'Arcade Elements', '<p>' . implode( '</p><p>', array_map( 'esc_html', $paragraphs ) ) . '</p>' );
}

function add_exporter( array $exporters ): array {
	$exporters['arcade-elements'] = array(
		'exporter_friendly_name' => 'Arcade Elements',
		'callback'               => fn( string $email, int $page = 1 ) => or_error( fn(): array => export_person( $email, $page ) ),
	);
	return $exporters;
}

function add_eraser( array $erasers ): array {
	$erasers['arcade-elements'] = array(
		'eraser_friendly_name' => 'Arcade Elements',
		'callback'             => fn( string $email ) => or_error( fn(): array => erase_person( $email ) ),
	);
	return $erasers;
}

/** @return array|\WP_Error */
function or_error( callable $work ) {
	try {
		return $work();
	} catch ( Refusal $refusal ) {
		return new \WP_Error( $refusal->cause, $refusal->getMessage() );
	}
}

/** SQL for a person's claims, and its values. */
function claims_of( string $email, int $user_id ): array {
	return array( 'user_id = %d AND user_id OR id IN (SELECT claim FROM {holders} WHERE holder = %s)', (string) $user_id, mailbox_of( $email ) );
}

/** The member with an address, and any guest who gave it for a prize. */
function players_of( string $email, int $user_id ): array {
	$of_guests = rows(
		'SELECT player.id FROM {holders} mailbox JOIN {holders} browser ON browser.claim = mailbox.claim JOIN {players} player ON player.id = browser.holder
		WHERE mailbox.holder = %s AND NOT player.user_id',
		mailbox_of( $email )
	);
	return array_unique( array( player_of_user( $user_id ), ...array_column( $of_guests, 'id' ) ) );
}

function exported_item( string $group, string $label, string $id, array $fields ): array {
	$fields = array_diff( $fields, array( '' ) );
	return array(
		'group_id'    => "arcade-$group",
		'group_label' => $label,
		'item_id'     => "arcade-$group-$id",
		// WordPress lets some HTML through in a value.
		'data'        => array_map( fn( string $name, string $text ): array => compact( 'name' ) + array( 'value' => as_html( $text ) ), array_keys( $fields ), $fields ),
	);
}

function exported_line( object $line ): array {
	$fields = array(
		__( 'Name', 'arcade-elements' )      => $line->name,
		__( 'Shown as', 'arcade-elements' )  => $line->alias,
		__( 'Banned', 'arcade-elements' )    => $line->banned ? time_text( (int) $line->banned ) : '',
		__( 'List', 'arcade-elements' )      => list_text( $line ),
		__( 'Score', 'arcade-elements' )     => $line->score,
		__( 'Posted', 'arcade-elements' )    => time_text( (int) $line->posted ),
		__( 'Recording', 'arcade-elements' ) => $line->recording,
	);
	return exported_item( 'scores', __( 'Game scores', 'arcade-elements' ), $line->id, $fields );
}

function exported_claim( object $claim ): array {
	$fields = array(
		__( 'Code', 'arcade-elements' )           => $claim->code,
		__( 'Claimed', 'arcade-elements' )        => time_text( (int) $claim->claimed ),
		__( 'E-mail address', 'arcade-elements' ) => $claim->email,
		__( 'Agreed to', 'arcade-elements' )      => (string) $claim->consent,
		__( 'Recording', 'arcade-elements' )      => $claim->recording,
	);
	return exported_item( 'claims', __( 'Game prizes', 'arcade-elements' ), $claim->id, $fields );
}

function export_person( string $email, int $page ): array {
	$user_id = (int) email_exists( $email );
	$players = players_of( $email, $user_id );
	$limit   = sprintf( 'LIMIT %d, %d', ( $page - 1 ) * PRIVACY_PAGE, PRIVACY_PAGE );
	$lines   = rows( 'SELECT recording, ' . OWNERS_LINES . ' AND player IN (' . placeholders( $players ) . ") ORDER BY line.id $limit", ...$players );
	$values  = claims_of( $email, $user_id );
	$claims  = rows( 'SELECT * FROM {claims} WHERE ' . array_shift( $values ) . " ORDER BY id $limit", ...$values );
	return array(
		'data' => array_merge( array_map( __NAMESPACE__ . '\exported_line', $lines ), array_map( __NAMESPACE__ . '\exported_claim', $claims ) ),
		'done' => max( count( $lines ), count( $claims ) ) < PRIVACY_PAGE,
	);
}

/** The owner's name for them goes too. True if there was anything to erase. */
function erase_player( string $player ): bool {
	$was_listed = (bool) row( "SELECT 1 FROM {players} WHERE id = %s AND name <> ''", $player );
	remove_player( $player );
	run( "UPDATE {players} SET alias = '' WHERE id = %s", $player );
	return $was_listed;
}

function erase_person( string $email ): array {
	$user_id = (int) email_exists( $email );
	$players = players_of( $email, $user_id );
	$erased  = write( fn(): int => array_sum( array_map( __NAMESPACE__ . '\erase_player', $players ) ) + erase_claims( ...claims_of( $email, $user_id ) ) );
	$is_kept = (bool) row( 'SELECT 1 FROM {players} WHERE (banned OR id IN (SELECT player FROM {lines})) AND id IN (' . placeholders( $players ) . ')', ...$players );
	return array(
		'items_removed'  => $erased > 0,
		'items_retained' => $is_kept,
		'messages'       => $is_kept ? array( __( 'A ban and used attempts stay, under a hash and with no name.', 'arcade-elements' ) ) : array(),
		'done'           => true,
	);
}

/** Not in a `write`, which would commit the transaction of whichever plugin is deleting the user. */
function forget_user( int $user_id ): void {
	if_possible( fn(): int => erase_player( player_of_user( $user_id ) ) + erase_claims( 'user_id = %d', (string) $user_id ) );
}

function forget_user_everywhere( int $user_id ): void {
	on_each_site( fn() => forget_user( $user_id ) );
}
