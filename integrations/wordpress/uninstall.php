<?php
/** Deleting the plugin keeps each site's scores, codes and claims, unless its settings say otherwise. */

namespace ArcadeElements;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/site/settings.php';
require_once __DIR__ . '/includes/site/database.php';
require_once __DIR__ . '/includes/site/tables.php';

function delete_data_if_asked(): void {
	global $wpdb;
	if ( ! site_settings()['delete_data'] ) {
		return;
	}
	// phpcs:ignore WordPress.DB.PreparedSQL, WordPress.DB.DirectDatabaseQuery, PluginCheck.Security.DirectDB -- The names are the plugin's own.
	$wpdb->query( 'DROP TABLE IF EXISTS ' . implode( ', ', table_names() ) );
	array_map( 'delete_option', array( SETTINGS_OPTION, TABLES_OPTION, KEY_OPTION, HAS_LIST_OPTION ) );
}

on_each_site( __NAMESPACE__ . '\delete_data_if_asked' );
