<?php
/** Translates the catalogue's texts, which the build lists in catalog-texts.php. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const TEXT_FIELDS = array( 'title', 'description', 'label', 'help' );

function translated_text( string $text ): string {
	// The translation of nothing is a file's header.
	// phpcs:ignore WordPress.WP.I18n.LowLevelTranslationFunction, WordPress.WP.I18n.NonSingularStringLiteralText -- catalog-texts.php lists them.
	return '' === $text ? '' : translate( $text, 'arcade-elements' );
}

/** A game, a pack, the leaderboard, the prize or one of their settings, in the present language. */
function translated( array $described ): array {
	foreach ( $described as $field => $value ) {
		if ( in_array( $field, TEXT_FIELDS, true ) ) {
			$described[ $field ] = translated_text( $value );
		} elseif ( 'otherTitle' === $field || 'packSetting' === $field ) {
			$described[ $field ] = translated( $value );
		} elseif ( 'wordLabels' === $field ) {
			$described[ $field ] = array_map( __NAMESPACE__ . '\translated_text', $value );
		} elseif ( 'settings' === $field || 'looks' === $field ) {
			$described[ $field ] = array_map( __NAMESPACE__ . '\translated', $value );
		}
	}
	return $described;
}
