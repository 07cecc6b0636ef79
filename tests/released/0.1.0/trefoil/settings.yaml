# Trefoil's settings. Storing one rewrites the comments.
format: 1

# How a stick's tilt sets the walking speed: in proportion, in two steps, or not at all.
# Values: full, low, off
analog: low

# A quirk: a flick across a pad's axis is not a press.
axis_hold: true

# The boomerang flies along the heading, or along the nearest of eight directions.
# Values: free, eight
aim: eight

# Battles are fought, or won as soon as they begin.
# Values: fought, won
battles: won

# A mashing command takes quick presses, a short sequence of inputs instead, or a held input.
# Values: press, sequence, hold
mash: hold

# The time in which a timed press or a block counts is as written, or twice as long.
# Values: normal, wide
windows: wide

# Action commands and blocks are the player's to do, or succeed by themselves.
# Values: manual, auto
commands: auto

# How late the display is. Timed presses and blocks are judged that much later.
# Values: 0 to 30 ticks
lag: 3

# Enemies in a room wander and chase, or stand still.
# Values: roam, still
enemies: still

# How loud the music is.
# Values: 0 to 100 percent
music: 40

# How loud the sounds are.
# Values: 0 to 100 percent
sound: 70

# The game fills the screen. F11 switches this too.
full_screen: true

# How much the screen shakes, and how strongly things flash.
# Values: full, less, off
shake: less

# How fast the letters of dialogue appear.
# Values: normal, fast, instant, slow
text_speed: fast

# Holding the ability input skips through dialogue.
text_skip: false

# The translation to show, in games that have it.
language: fr

# Pads are read. While they are not, holding Start for two seconds turns them back on.
pads: false

# The key of each input, by its position on a US keyboard.
# Values: a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, return, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash, hash, semicolon, apostrophe, grave, comma, period, slash, caps_lock, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f12, scroll_lock, pause, insert, home, page_up, delete, end, page_down, right, left, down, up, num_lock, num_slash, num_star, num_minus, num_plus, num_enter, num_1, num_2, num_3, num_4, num_5, num_6, num_7, num_8, num_9, num_0, num_period, less, menu, ro, yen, left_ctrl, left_shift, left_alt, right_ctrl, right_shift, right_alt
keys: {up: up, down: down, left: left, right: right, jump: space, ability: x, switch: z, hud: v, pause: escape, help: return}

# The pad's button for each input.
# Values: a, b, x, y, back, start, left_stick, right_stick, left_shoulder, right_shoulder, up, down, left, right, misc, paddle_1, paddle_2, paddle_3, paddle_4, touchpad, left_trigger, right_trigger
buttons: {up: up, down: down, left: left, right: right, jump: a, ability: right_trigger, switch: x, hud: y, pause: start, help: back}
