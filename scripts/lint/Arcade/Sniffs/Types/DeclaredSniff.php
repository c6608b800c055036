<?php
/** A named function declares each type, or documents one that PHP 7.4 cannot declare. */

namespace Arcade\Sniffs\Types;

use PHP_CodeSniffer\Files\File;
use PHP_CodeSniffer\Sniffs\Sniff;
use PHP_CodeSniffer\Util\Tokens;

class DeclaredSniff implements Sniff {
	private const UNDECLARABLE = array( 'mixed', 'resource', 'static' );

	public function register(): array {
		return array( T_FUNCTION );
	}

	public function process( File $file, $at ): void {
		$comment = $this->comment_of( $file, $at );
		foreach ( $file->getMethodParameters( $at ) as $parameter ) {
			$tag = '/@param\s+(\S+)\s+[&.]*' . preg_quote( $parameter['name'], '/' ) . '\b/';
			if ( ! $parameter['type_hint'] && ! $this->is_excused( $comment, $tag ) ) {
				$file->addError( 'Declare the type of %s, or give a mixed or union type in @param.', $parameter['token'], 'Parameter', array( $parameter['name'] ) );
			}
		}
		$name       = $file->getDeclarationName( $at );
		$has_return = ! in_array( $name, array( '__construct', '__destruct' ), true );
		if ( $has_return && ! $file->getMethodProperties( $at )['return_type'] && ! $this->is_excused( $comment, '/@return\s+(\S+)/' ) ) {
			$file->addError( 'Declare what %s() returns, or give a mixed or union type in @return.', $at, 'Return', array( $name ) );
		}
	}

	/** The doc comment, without the inside of types such as array<string, int|bool>. */
	private function comment_of( File $file, int $at ): string {
		$end   = $file->findPrevious( array( T_WHITESPACE, T_COMMENT ) + Tokens::$methodPrefixes + Tokens::$phpcsCommentTokens, $at - 1, null, true );
		$start = $file->getTokens()[ $end ]['comment_opener'] ?? null;
		$text  = null === $start ? '' : $file->getTokensAsString( $start, $end - $start );
		return preg_replace( '/(?<=\w)([<{](?:[^<>{}]++|(?1))*[>}])/', '', $text );
	}

	private function is_excused( string $comment, string $tag ): bool {
		if ( ! preg_match( $tag, $comment, $found ) ) {
			return false;
		}
		// One type or null can be declared, with a question mark.
		$types = array_diff( explode( '|', $found[1] ), array( 'null' ) );
		return count( $types ) > 1 || array_intersect( $types, self::UNDECLARABLE );
	}
}
