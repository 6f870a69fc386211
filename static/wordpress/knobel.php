<?php
/**
 * Plugin Name: Knobel
 * Description: Maths puzzles as figures in a post: [knobel link="hanoi?disks=3&figure=play"]. The app is inside, and nothing is fetched from elsewhere.
 * Version: {version}
 * Requires at least: 6.0
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

defined('ABSPATH') || exit;

function knobel_address(): string
{
    return plugins_url('app/knobel.html', __FILE__);
}

function knobel_add_script(): void
{
    wp_enqueue_script('knobel', plugins_url('app/embed.js', __FILE__), [], '{version}');
}

// In the head, the script gives each figure its room before the page is first drawn.
add_action('wp_enqueue_scripts', function (): void {
    if (is_singular() && has_shortcode(get_post()->post_content, 'knobel')) {
        knobel_add_script();
    }
});

/**
 * Authors may post no scripts or frames, so every attribute stays text.
 *
 * @param array<string, string>|string $attributes
 */
function knobel_shortcode($attributes): string
{
    knobel_add_script();
    // The editor has already turned each & into an entity.
    $given = array_map(
        fn (string $value): string => html_entity_decode($value, ENT_QUOTES | ENT_HTML5, 'UTF-8'),
        shortcode_atts(['link' => '', 'title' => 'Knobel', 'id' => ''], $attributes, 'knobel')
    );
    $id = $given['id'] === '' ? '' : sprintf(' id="%s"', esc_attr($given['id']));
    return sprintf(
        '<div data-knobel-folder="%s"><knobel-puzzle link="%s" title="%s"%s><a href="%s">%s</a></knobel-puzzle></div>',
        esc_url(plugins_url('app/', __FILE__)),
        esc_attr($given['link']),
        esc_attr($given['title']),
        $id,
        esc_url(knobel_address() . '#/' . $given['link']),
        esc_html($given['title'])
    );
}

add_shortcode('knobel', 'knobel_shortcode');

// Authors make their shortcodes with Share, in the plugin's own copy.
add_action('admin_bar_menu', function (WP_Admin_Bar $bar): void {
    if (current_user_can('edit_posts')) {
        $bar->add_node(['id' => 'knobel', 'title' => 'Knobel', 'href' => knobel_address(), 'meta' => ['target' => '_blank']]);
    }
}, 100);

add_filter(
    'plugin_action_links_' . plugin_basename(__FILE__),
    fn (array $links): array => $links + ['open' => sprintf('<a href="%s">Open Knobel</a>', esc_url(knobel_address()))]
);
