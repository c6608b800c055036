<?php
/** What a player may be called. The rule is the Node server’s. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const MOST_LETTERS = 24;

/** Holds the longest emoji. More is a tower of accents that would cover other rows. */
const LONGEST_LETTER = 16;

/** What a hidden name is shown as, in any language. */
const NO_NAME = '•••';

/** Controls, blanks that pass for letters, and what turns text round. Joiners and flags' tags stay. */
const UNSEEN = '/(?![\x{200C}\x{200D}\x{E0020}-\x{E007F}])[\p{Cc}\p{Cf}\x{115F}\x{1160}\x{2800}\x{3164}\x{FFA0}]/u';

/** A flag, or a character with its accents and what is joined to it. Some PHPs' `\X` takes a row of emoji for one. */
const LETTER = '/(?:[\x{1F1E6}-\x{1F1FF}]{2}|.)(?:[\p{M}\x{200C}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]|\x{200D}\p{So}?)*+/u';

function letters_of( string $typed ): array {
	$clean = preg_replace( array( '/[\p{Z}\t-\r]/u', UNSEEN, '/ +/' ), array( ' ', '', ' ' ), $typed );
	preg_match_all( LETTER, trim( (string) $clean ), $letters );
	return $letters[0];
}

function is_tower( string $letter ): bool {
	return preg_match( '/\p{M}{6}/u', $letter ) || script_length( $letter ) > LONGEST_LETTER;
}

function can_be_seen( string $name ): bool {
	return (bool) preg_match( '/[\p{L}\p{N}\p{P}\p{S}]/u', $name );
}

/** A name as it is stored and shown, or a refusal. */
function read_name( string $typed ): string {
	$letters = script_length( $typed ) > MOST_LETTERS * LONGEST_LETTER ? array() : letters_of( $typed );
	$name    = implode( '', $letters );
	if ( count( $letters ) > MOST_LETTERS || array_filter( $letters, __NAMESPACE__ . '\is_tower' ) || ! can_be_seen( $name ) ) {
		/* translators: %d: a number. */
		refuse( 'name', sprintf( __( 'A name has 1 to %d characters that can be seen.', 'arcade-elements' ), MOST_LETTERS ) );
	}
	return $name;
}

/** The words that the site allows in no comment are in no guest's name. */
function read_guest_name( string $typed ): string {
	$name = read_name( $typed );
	if ( wp_check_comment_disallowed_list( $name, '', '', '', '', '' ) ) {
		refuse( 'abuse', __( 'That name is not allowed here. Please choose another.', 'arcade-elements' ) );
	}
	return $name;
}

/** It is cut to fit, and never refused. Many sites make it of the e-mail address, which must not be published. */
function member_name( \WP_User $user ): string {
	$letters = letters_of( preg_replace( '/(?<=\S)@\S+\.\S+/', '', plain_value( $user->display_name ) ) );
	$letters = array_map( fn( string $letter ): string => is_tower( $letter ) ? mb_substr( $letter, 0, 1 ) : $letter, $letters );
	$name    = count( $letters ) > MOST_LETTERS ? implode( '', array_slice( $letters, 0, MOST_LETTERS - 1 ) ) . '…' : implode( '', $letters );
	return can_be_seen( $name ) ? $name : NO_NAME;
}
