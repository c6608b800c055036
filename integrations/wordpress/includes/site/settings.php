<?php
/** What the owner decides for the whole site, and the limits that no one need set. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const SETTINGS_OPTION = 'arcade_elements_settings';

/** No score is taken until one of the site's pages has had a list. */
const HAS_LIST_OPTION = 'arcade_elements_has_list';

/** Whoever may change other people's posts may check and moderate other people's scores. */
const DESK_CAPABILITY = 'edit_others_posts';

const USUAL_SETTINGS = array(
	'guests'        => true,
	// Of one list of codes, to one network address in a day.
	'codes_a_day'   => 20,
	'megabytes'     => 100,
	'server'        => '',
	'member_secret' => '',
	'delete_data'   => false,
);

const MOST_POST_KB = 256;
const MOST_STEPS   = 500000;

/** Each for one network address. */
const POSTS_A_MINUTE = 60;
const LISTS_A_DAY    = 200;
const KB_A_DAY       = 2000;

/** How long after midnight a daily list takes yesterday's game. */
const GRACE_MINUTES = 60;

function site_settings(): array {
	return (array) get_option( SETTINGS_OPTION, array() ) + USUAL_SETTINGS;
}
