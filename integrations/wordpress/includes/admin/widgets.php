<?php
/** What the tabs of the plugin’s page are made of. A function that returns HTML has escaped what is in it. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const PAGE_LENGTH = 50;

/** All the tags that the page's cells have. */
function desk_tags(): array {
	$allowing = fn( string $names ): array => array_fill_keys( explode( ' ', "class $names" ), true );
	return array(
		'a'        => $allowing( 'href' ),
		'b'        => $allowing( 'dir' ),
		'bdi'      => $allowing( 'dir' ),
		'button'   => $allowing( 'type' ),
		'code'     => $allowing( 'dir' ),
		'div'      => $allowing( 'dir' ),
		'form'     => $allowing( 'action method data-confirm data-prompt' ),
		'input'    => $allowing( 'type name value' ),
		'progress' => $allowing( 'max value aria-hidden' ),
		'small'    => $allowing( 'dir' ),
		'span'     => $allowing( 'dir' ),
	);
}

/** Entities too stay as they were typed, which `esc_html` alone would not have. */
function as_html( string $text ): string {
	return esc_html( str_replace( '&', '&amp;', $text ) );
}

function tagged( string $tag, string $text, string $class_name = '' ): string {
	return '' === $text ? '' : sprintf( '<%1$s class="%2$s">%3$s</%1$s> ', $tag, esc_attr( $class_name ), as_html( $text ) );
}

function linked( string $url, string $text ): string {
	return sprintf( '<a href="%s"><bdi>%s</bdi></a> ', esc_url( $url ), as_html( $text ) );
}

function draw_html( string $html ): void {
	echo wp_kses( $html, desk_tags() );
}

function draw_notice( string $kind, string $message ): void {
	printf( '<div class="notice notice-%s inline" role="status"><p>', esc_attr( $kind ) );
	draw_html( tagged( 'span', $message ) );
	echo '</p></div>';
}

function draw_heading( string $text ): void {
	echo '<h2>';
	draw_html( tagged( 'bdi', $text ) );
	echo '</h2>';
}

function draw_sentence( string $text ): void {
	printf( '<p>%s</p>', esc_html( $text ) );
}

function hidden_fields( array $fields ): string {
	$html = '';
	foreach ( $fields as $name => $value ) {
		$html .= sprintf( '<input type="hidden" name="%s" value="%s">', esc_attr( $name ), as_html( (string) $value ) );
	}
	return $html;
}

/** The fields by which a form says what it does, and that this page sent it. */
function deed_fields( string $deed ): string {
	return hidden_fields(
		array(
			'action'   => DESK_ACTION,
			'deed'     => $deed,
			'_wpnonce' => wp_create_nonce( DESK_ACTION ),
		)
	) . wp_referer_field( false );
}

/** `$asks` may have a question to `confirm`, or one to `prompt` with for the field `answer`. */
function deed_button( string $label, string $deed, array $fields, array $asks = array() ): string {
	$data = '';
	foreach ( $asks as $kind => $question ) {
		$data .= sprintf( ' data-%s="%s"', $kind, as_html( $question ) );
	}
	return sprintf(
		'<form method="post" action="%s"%s>%s<button class="button">%s</button></form>',
		esc_url( admin_url( 'admin-post.php' ) ),
		$data,
		deed_fields( $deed ) . hidden_fields( $fields ),
		esc_html( $label )
	);
}

function buttons( string ...$forms ): string {
	return '<div class="arcade-buttons">' . implode( '', $forms ) . '</div>';
}

/** Each row is a list of cells, as HTML. */
function draw_table( array $headings, array $rows, string $if_empty ): void {
	if ( ! $rows ) {
		draw_sentence( $if_empty );
		return;
	}
	echo '<table class="widefat striped"><thead><tr>';
	foreach ( $headings as $heading ) {
		printf( '<th scope="col">%s</th>', esc_html( $heading ) );
	}
	echo '</tr></thead><tbody>';
	foreach ( $rows as $cells ) {
		echo '<tr>';
		foreach ( $cells as $index => $cell ) {
			printf( '<td data-heading="%s">', esc_attr( $headings[ $index ] ) );
			draw_html( $cell );
			echo '</td>';
		}
		echo '</tr>';
	}
	echo '</tbody></table>';
}

/** SQL for the page that is asked for. One more row than is shown tells whether there is a next. */
function page_limit(): string {
	return sprintf( 'LIMIT %d, %d', min( absint( asked( 'from' ) ), 1000000000 ), PAGE_LENGTH + 1 );
}

/** `$found` is from a query with `page_limit`, and `$cells_of` draws one. */
function draw_pages( array $headings, array $found, callable $cells_of, string $if_empty ): void {
	$from = absint( asked( 'from' ) );
	$turn = fn( string $label, int $to ): string => sprintf( '<a class="button" href="%s">%s</a>', esc_url( add_query_arg( 'from', $to ) ), esc_html( $label ) );
	draw_table( $headings, array_map( $cells_of, array_slice( $found, 0, PAGE_LENGTH ) ), $if_empty );
	draw_html(
		buttons(
			$from ? $turn( __( 'Previous', 'arcade-elements' ), max( 0, $from - PAGE_LENGTH ) ) : '',
			count( $found ) > PAGE_LENGTH ? $turn( __( 'Next', 'arcade-elements' ), $from + PAGE_LENGTH ) : ''
		)
	);
}

function draw_search( string $tab, string $label ): void {
	printf( '<form class="arcade-search" action="%s">', esc_url( admin_url( 'admin.php' ) ) );
	draw_html( hidden_fields( array( 'page' => DESK_PAGE ) + compact( 'tab' ) ) );
	printf(
		'<label>%s <input type="search" name="s" value="%s"></label> <button class="button">%s</button></form>',
		esc_html( $label ),
		esc_attr( asked( 's' ) ),
		esc_html__( 'Search', 'arcade-elements' )
	);
}

/** For LIKE. */
function sought(): string {
	global $wpdb;
	return '%' . $wpdb->esc_like( asked( 's' ) ) . '%';
}

/** How the check of a line or a claim stands. */
function verdict_cell( object $checked ): string {
	$labels = array(
		'waiting' => __( 'Unchecked', 'arcade-elements' ),
		'passed'  => __( 'Checked', 'arcade-elements' ),
		'failed'  => __( 'Failed its check', 'arcade-elements' ),
	);
	return tagged( 'span', $labels[ $checked->verdict ], "arcade-badge arcade-$checked->verdict" ) . tagged( 'small', $checked->cause );
}

function time_text( int $time ): string {
	/* translators: a short date and time, in the letters of PHP's date(). */
	return wp_date( __( 'M j, Y H:i', 'arcade-elements' ), $time );
}

/** A game with its terms, such as "2048 · goal 64". */
function game_text( string $tag, array $terms, string $board = '' ): string {
	$game  = find_game( $tag );
	$usual = array_column( $game['settings'] ?? array(), 'placeholder', 'name' );
	$words = array( $game ? shown_title( $game, $terms ) : $tag, $board );
	foreach ( $terms as $name => $value ) {
		$words[] = ( $usual[ $name ] ?? '' ) === $value ? '' : "$name " . clip( $value );
	}
	return implode( ' · ', array_diff( $words, array( '' ) ) );
}
