<?php
/** The order of a list: one row for each player in each span. `seniority` is its line’s id, negated. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Counting further down a list would cost more the longer it is. */
const LAST_EXACT_RANK = 10000;

/** The lines that visitors may see, with their players. */
const SHOWN_LINES = "{lines} line JOIN {players} player ON player.id = line.player
	WHERE line.verdict <> 'failed' AND NOT line.hidden AND NOT player.banned AND line.recording <> ''";

/** Puts some lines of one player, oldest first, in the place of any standings that they better. */
function put_standings( array $lines ): void {
	$spans = array();
	$best  = array();
	foreach ( $lines as $line ) {
		foreach ( $spans[ $line->day ] ??= spans_of( $line->day ) as $span ) {
			if ( $line->score > ( $best[ "$line->list $span" ][3] ?? 0 ) ) {
				$best[ "$line->list $span" ] = array( $line->player, $line->list, $span, $line->score, -$line->id );
			}
		}
	}
	foreach ( array_chunk( $best, 1000 ) as $some ) {
		run(
			'INSERT INTO {standings} (player, list, span, score, seniority) VALUES ' . placeholders( $some, '(%s, %s, %s, %d, %d)' ) . '
			ON DUPLICATE KEY UPDATE seniority = IF(VALUES(score) > score, VALUES(seniority), seniority), score = GREATEST(score, VALUES(score))',
			...array_merge( ...$some )
		);
	}
}

/** Makes a player's standings afresh from those of their lines that may be shown. */
function rebuild_standings( string $player ): void {
	run( 'DELETE FROM {standings} WHERE player = %s', $player );
	put_standings( rows( 'SELECT line.id, list, line.player, score, day FROM ' . SHOWN_LINES . ' AND line.player = %s ORDER BY line.id', $player ) );
}

/**
 * The best standings of a tab that meet a `$condition`, with their names and verdicts.
 *
 * @param int|string ...$values For the condition's placeholders.
 */
function named_standings( string $list, string $span, string $condition, ...$values ): array {
	return rows(
		"SELECT top.player, top.score, seniority, name, alias, name_refused, verdict, sealed_until
		FROM (SELECT player, score, seniority FROM {standings} WHERE list = %s AND span = %s $condition) top
		JOIN {players} player ON player.id = top.player JOIN {lines} line ON line.id = -seniority
		ORDER BY top.score DESC, seniority DESC",
		$list,
		$span,
		...$values
	);
}

function shown_name( object $player ): string {
	if ( '' !== $player->alias ) {
		return $player->alias;
	}
	return $player->name_refused ? NO_NAME : $player->name;
}

function as_row( object $standing, ?int $rank ): array {
	return array(
		'line'      => -(int) $standing->seniority,
		'rank'      => $rank,
		'name'      => shown_name( $standing ),
		'score'     => (int) $standing->score,
		'watchable' => $standing->sealed_until <= time(),
		'checked'   => 'passed' === $standing->verdict,
	);
}

/** A player's row in a tab, if they have one. */
function own_row( string $list, string $span, string $player ): ?array {
	$own = named_standings( $list, $span, 'AND player = %s', $player )[0] ?? null;
	if ( ! $own ) {
		return null;
	}
	$ahead = number(
		'SELECT COUNT(*) FROM (SELECT 1 FROM {standings} WHERE list = %s AND span = %s AND (score > %d OR score = %d AND seniority > %d) LIMIT %d) better',
		$list,
		$span,
		$own->score,
		$own->score,
		$own->seniority,
		LAST_EXACT_RANK
	);
	return as_row( $own, $ahead < LAST_EXACT_RANK ? $ahead + 1 : null );
}

function top_rows( string $list, string $span, int $limit ): array {
	$top = named_standings( $list, $span, 'ORDER BY score DESC, seniority DESC LIMIT %d', $limit );
	return array_map( fn( object $standing, int $index ): array => as_row( $standing, $index + 1 ), $top, array_keys( $top ) );
}
