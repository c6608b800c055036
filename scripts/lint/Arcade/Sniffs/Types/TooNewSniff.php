<?php
/** PHP 7.4 takes these types for the names of classes, so they pass its syntax check and fail when called. */

namespace Arcade\Sniffs\Types;

use PHP_CodeSniffer\Files\File;
use PHP_CodeSniffer\Sniffs\Sniff;

class TooNewSniff implements Sniff {
	public function register(): array {
		return array( T_FUNCTION, T_CLOSURE, T_FN );
	}

	public function process( File $file, $at ): void {
		$types   = array_column( $file->getMethodParameters( $at ), 'type_hint' );
		$types[] = $file->getMethodProperties( $at )['return_type'];
		foreach ( preg_grep( '/^\??(mixed|never|null|true|false)$/i', $types ) as $type ) {
			$file->addError( 'PHP 7.4 has no type "%s".', $at, 'Found', array( $type ) );
		}
	}
}
