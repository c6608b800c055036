<?php
/**
 * Plugin Name:       Arcade Elements
 * Description:       Snake, 2048, Threes and a stampede runner, as a block and an [arcade] shortcode.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            The arcade-elements authors
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Text Domain:       arcade-elements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/catalog.php';
require_once __DIR__ . '/includes/added-games.php';
require_once __DIR__ . '/includes/translation.php';
require_once __DIR__ . '/includes/scripts.php';
require_once __DIR__ . '/includes/notes.php';
require_once __DIR__ . '/includes/colours.php';
require_once __DIR__ . '/includes/look.php';
require_once __DIR__ . '/includes/board-shape.php';
require_once __DIR__ . '/includes/layout.php';
require_once __DIR__ . '/includes/dates.php';
require_once __DIR__ . '/includes/markup.php';
require_once __DIR__ . '/includes/leaderboard-settings.php';
require_once __DIR__ . '/includes/leaderboard.php';
require_once __DIR__ . '/includes/prize-settings.php';
require_once __DIR__ . '/includes/prize.php';
require_once __DIR__ . '/includes/levels.php';
require_once __DIR__ . '/includes/levels-room.php';
require_once __DIR__ . '/includes/angle-brackets.php';
require_once __DIR__ . '/includes/shortcode.php';
require_once __DIR__ . '/includes/levels-shortcode.php';
require_once __DIR__ . '/includes/leaderboard-shortcode.php';
require_once __DIR__ . '/includes/dates-shortcode.php';
require_once __DIR__ . '/includes/block.php';

add_action( 'init', __NAMESPACE__ . '\register_shortcode' );
add_action( 'init', __NAMESPACE__ . '\protect_angle_brackets' );
add_action( 'init', __NAMESPACE__ . '\register_block' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\opt_out_of_optimisers', 10, 2 );
