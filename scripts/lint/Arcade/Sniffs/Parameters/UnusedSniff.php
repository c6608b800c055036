<?php
/** The built-in sniff for this does not see that compact() uses a variable. */

namespace Arcade\Sniffs\Parameters;

use PHP_CodeSniffer\Files\File;
use PHP_CodeSniffer\Sniffs\Sniff;

class UnusedSniff implements Sniff {
	public function register(): array {
		return array( T_FUNCTION, T_CLOSURE, T_FN );
	}

	public function process( File $file, $at ): void {
		$token = $file->getTokens()[ $at ];
		// A hook decides the order of its arguments, so only the last can be left out.
		$last = array_slice( $file->getMethodParameters( $at ), -1 )[0] ?? null;
		if ( ! $last || ! isset( $token['scope_opener'] ) ) {
			return;
		}
		$body = $file->getTokensAsString( $token['scope_opener'], $token['scope_closer'] - $token['scope_opener'] + 1 );
		$name = substr( $last['name'], 1 );
		if ( ! preg_match( "/\\\$$name\\b|\\bcompact\\([^)]*'$name'/", $body ) ) {
			$file->addError( '%s is never used.', $last['token'], 'Found', array( $last['name'] ) );
		}
	}
}
