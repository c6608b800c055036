<?php
/** The tab with the players who are banned. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

function unban_button( string $player ): string {
	return deed_button( __( 'Unban', 'arcade-elements' ), 'unban', compact( 'player' ) );
}

function ban_cells( object $player ): array {
	return array(
		tagged( 'bdi', $player->name ) ?: tagged( 'span', __( 'A player who has removed their name', 'arcade-elements' ) ),
		tagged( 'span', time_text( (int) $player->banned ) ),
		buttons( unban_button( $player->id ) ),
	);
}

function draw_bans(): void {
	$banned = rows( 'SELECT id, name, banned FROM {players} WHERE banned > 0 ORDER BY banned DESC ' . page_limit() );
	draw_sentence( __( 'A member is banned on every device. A guest is banned in one browser, and can begin again in another.', 'arcade-elements' ) );
	draw_pages( array( __( 'Player', 'arcade-elements' ), __( 'Banned', 'arcade-elements' ), '' ), $banned, __NAMESPACE__ . '\ban_cells', __( 'No one is banned.', 'arcade-elements' ) );
}
