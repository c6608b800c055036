<?php
/** What a shortcode's dates need beyond a block's. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** What may follow a date's first word: a number, a time, a month, or a word that joins them. */
const DATE_WORD = '(?:\d[\w:.]*|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?|of|at|[ap]\.?m\.?),?(?=\s|$)';

/** Cut at its space, `from=2027-03-01 9:00` would still be a date, and open nine hours early. */
function quote_dates( string $text ): string {
	$skip  = '=\s*' . QUOTED_VALUE . '(*SKIP)(*FAIL)';
	$names = implode( '|', DATE_NAMES );
	$game  = implode( '|', array_filter( array_merge( ...array_column( catalog()['games'], 'names' ) ), 'is_numeric' ) );
	$value = "\\w\\S*(?:\\s+(?!(?:$game)\\b)" . DATE_WORD . ')+';
	return preg_replace_callback(
		"/$skip|(?<![\\w-])(?<name>$names)\\s*=\\s*(?<value>$value)/ixsu",
		fn( $found ) => "{$found['name']}=\"{$found['value']}\"",
		$text
	) ?? $text;
}
