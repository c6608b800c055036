<?php
/** The REST routes, and what all of their answers have in common. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const ROUTES = 'arcade-elements/v1';

/** By this header an element tells the site's answers from those of a proxy. */
const MARK = 'arcade-leaderboard';

/**
 * The elements' `src`. A browser keeps its player and its codes under this, so it is the one form
 * that works, and stays, whatever the permalinks.
 */
function own_server(): string {
	return untrailingslashit( (string) wp_parse_url( get_option( 'home' ), PHP_URL_PATH ) ) . '/index.php?rest_route=/arcade-elements';
}

function register_routes(): void {
	$routes = array(
		array( 'GET', '/lists/(?P<game>[^/]+)', 'answer_list' ),
		array( 'POST', '/scores', 'answer_score' ),
		array( 'GET', '/lines/(?P<line>[^/]+)/recording', 'answer_recording' ),
		array( 'PUT', '/player', 'answer_renaming' ),
		array( 'DELETE', '/player', 'answer_leaving' ),
		array( 'POST', '/claims', 'answer_claim' ),
		array( 'POST', '/desk/checks', 'answer_checks', DESK_CAPABILITY ),
		array( 'GET, POST', '/desk/codes', 'answer_codes', 'publish_posts' ),
	);
	foreach ( $routes as $route ) {
		$capability = $route[3] ?? null;
		register_rest_route(
			ROUTES,
			$route[1],
			array(
				'methods'             => $route[0],
				'callback'            => fn( \WP_REST_Request $request ): \WP_REST_Response => answer( __NAMESPACE__ . "\\$route[2]", $request ),
				'permission_callback' => fn(): bool => ! $capability || current_user_can( $capability ),
			)
		);
	}
}

function answer( callable $route, \WP_REST_Request $request ): \WP_REST_Response {
	try {
		return new \WP_REST_Response( (object) $route( $request ) );
	} catch ( Refusal $refusal ) {
		$body   = array(
			'code'  => $refusal->cause,
			'error' => $refusal->getMessage(),
		);
		$status = catalog()['leaderboard']['statuses'][ $refusal->cause ];
		return new \WP_REST_Response( $body + $refusal->particulars, $status, 429 === $status ? array( 'Retry-After' => MINUTE_IN_SECONDS ) : array() );
	}
}

/** WordPress finds a route in any letter case. */
function is_visitors_route( \WP_REST_Request $request ): bool {
	return (bool) preg_match( '#^/' . ROUTES . '/(?!desk/)#i', $request->get_route() );
}

function check_size( \WP_REST_Request $request ): void {
	if ( max( strlen( (string) $request->get_body() ), (int) $request->get_header( 'content-length' ) ) > MOST_POST_KB * KB_IN_BYTES ) {
		/* translators: %d: a number. */
		refuse( 'size', sprintf( __( 'The post is too large: the limit is %d KB.', 'arcade-elements' ), MOST_POST_KB ) );
	}
}

/**
 * Before WordPress reads the body.
 *
 * @param mixed $answer Another plugin's, or null.
 * @return mixed
 */
function guard_posts( $answer, \WP_REST_Server $server, \WP_REST_Request $request ) {
	if ( null !== $answer || ! is_visitors_route( $request ) || ! in_array( $request->get_method(), array( 'POST', 'PUT', 'DELETE' ), true ) ) {
		return $answer;
	}
	$guard   = function () use ( $request ): void {
		check_size( $request );
		count_post();
	};
	$outcome = answer( $guard, $request );
	return $outcome->is_error() ? $outcome : null;
}

/** Marks every answer, keeps it out of caches, and gives WordPress's own refusals the same form. */
function finish_answer( \WP_HTTP_Response $response, \WP_REST_Server $server, \WP_REST_Request $request ): \WP_HTTP_Response {
	if ( ! is_visitors_route( $request ) ) {
		return $response;
	}
	$body = (array) $response->get_data();
	if ( $response->get_status() >= 400 && isset( $body['code'], $body['message'] ) ) {
		$causes = array(
			'rest_no_route'     => 'missing',
			'rest_invalid_json' => 'request',
		);
		$response->set_data(
			array(
				'code'  => $causes[ $body['code'] ] ?? $body['code'],
				'error' => $body['message'],
			)
		);
	}
	// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals.NonPrefixedConstantFound -- Cache plugins go by this name, and not by headers.
	defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true );
	$response->header( 'Cache-Control', 'private, no-store' );
	$response->header( MARK, '1' );
	return $response;
}

function refuse_field( string $name, string $allowed ): void {
	/* translators: 1: the name of a field, 2: what it may be. */
	refuse( 'request', sprintf( __( '%1$s cannot be used. Allowed: %2$s.', 'arcade-elements' ), $name, $allowed ) );
}

function body_of( \WP_REST_Request $request ): array {
	$body = $request->get_json_params();
	if ( ! is_array( $body ) || isset( $body[0] ) ) {
		refuse( 'request', __( 'The body cannot be used. Send a JSON object, as application/json.', 'arcade-elements' ) );
	}
	return $body;
}

/** With no `$usual`, the field must be there. */
function text_in( array $fields, string $name, ?string $usual = null ): string {
	$text = $fields[ $name ] ?? $usual;
	if ( ! is_string( $text ) ) {
		refuse_field( $name, __( 'text', 'arcade-elements' ) );
	}
	return $text;
}
