<?php
/** What a player, and the owner, may change of a player and their lines. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** The name's filter runs with the checks, so a guest's new name waits for them. */
function rename_player( string $player, string $name, bool $is_guest ): void {
	run( 'UPDATE {players} SET name = %s, name_waits = %d, name_refused = 0 WHERE id = %s AND HEX(name) <> HEX(%s)', $name, $is_guest, $player, $name );
}

/** One who has posted nothing, or has left, has no name to change. */
function rename_if_listed( string $player, string $name, bool $is_guest ): void {
	if ( row( "SELECT 1 FROM {players} WHERE id = %s AND name <> ''", $player ) ) {
		rename_player( $player, $name, $is_guest );
	}
}

function check_not_banned( string $player ): void {
	if ( number( 'SELECT banned FROM {players} WHERE id = %s', $player ) ) {
		refuse( 'banned', __( 'The owner of this site has banned you.', 'arcade-elements' ) );
	}
}

/** Hashes stay, so that leaving lifts no ban, wins no attempt back and frees no recording. */
function remove_player( string $player ): void {
	run( "UPDATE {players} SET name = '', name_waits = 0, user_id = 0 WHERE id = %s", $player );
	run( 'DELETE FROM {standings} WHERE player = %s', $player );
	run( 'DELETE FROM {lines} WHERE player = %s AND NOT sealed_until', $player );
	run( "UPDATE {lines} SET recording = '', score = 0, cause = '', verdict = 'passed' WHERE player = %s", $player );
}

/** `$change` is SQL, such as `hidden = 1`, for `$values`. False if there is no such line. */
function change_line( int $line, string $change, string ...$values ): bool {
	$found = row( "SELECT player FROM {lines} WHERE id = %d AND recording <> ''", $line );
	if ( $found ) {
		run( "UPDATE {lines} SET $change WHERE id = $line", ...$values );
		rebuild_standings( $found->player );
	}
	return (bool) $found;
}

/** With no time, lifts the ban. */
function set_ban( string $player, int $since ): void {
	run( 'UPDATE {players} SET banned = %d WHERE id = %s', $since, $player );
	rebuild_standings( $player );
}

/** Not in a `write`, which would commit the transaction of whichever plugin is changing the user. */
function follow_display_name( int $user_id ): void {
	$user = get_userdata( $user_id );
	if ( $user ) {
		if_possible( fn() => rename_if_listed( player_of_user( $user_id ), member_name( $user ), false ) );
	}
}
