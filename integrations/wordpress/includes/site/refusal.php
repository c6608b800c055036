<?php
/** An error whose message is fit for whoever asked. Its causes are those of the Node server. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

final class Refusal extends \Exception {
	public string $cause;

	/** Such as when a prize `opens`. */
	public array $particulars;

	public function __construct( string $cause, string $message, array $particulars ) {
		parent::__construct( $message );
		$this->cause       = $cause;
		$this->particulars = $particulars;
	}
}

function refuse( string $cause, string $message, array $particulars = array() ): void {
	// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- It is sent as JSON, or escaped where it is shown.
	throw new Refusal( $cause, $message, $particulars );
}

/** What someone gave, short enough to quote. */
function clip( string $text ): string {
	$text = wp_check_invalid_utf8( $text );
	return mb_strlen( $text ) > 60 ? mb_substr( $text, 0, 57 ) . '...' : $text;
}
