extends PanelContainer
## One line of speech, as [HubbubSpeechBubbles] shows it. Labels keep a player's words plain text.

var line: HubbubLine
## Seconds that it has left on screen once the line is over.
var linger := 0.0
## Where its tail points.
var mouth := Vector2.ZERO

var _name := Label.new()
var _words := Label.new()
var _widest := 0.0


func _init(of: HubbubLine, widest: float) -> void:
	line = of
	_widest = widest
	mouse_filter = MOUSE_FILTER_IGNORE
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	var rows := VBoxContainer.new()
	rows.mouse_filter = MOUSE_FILTER_IGNORE
	rows.add_theme_constant_override(&"separation", 0)
	rows.add_child(_name)
	rows.add_child(_words)
	add_child(rows)
	_name.text = line.speaker.display_name
	_name.visible = _name.text != ""
	_words.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	line.text_changed.connect(_fit)


func _ready() -> void:
	_fit()


## [param look] holds the theme items that [HubbubSpeechBubbles] lists.
func restyle(look: Dictionary) -> void:
	add_theme_stylebox_override(&"panel", look.panel)
	for label: Label in [_name, _words]:
		label.add_theme_font_override(&"font", look.font)
	_words.add_theme_color_override(&"font_color", look.font_color)
	_words.add_theme_font_size_override(&"font_size", look.font_size)
	_name.add_theme_color_override(&"font_color", look.name_color)
	_name.add_theme_font_size_override(&"font_size", roundi(look.font_size * 0.75))
	_fit()


func _fit() -> void:
	_words.text = line.text
	var font := _words.get_theme_font(&"font")
	var font_size := _words.get_theme_font_size(&"font_size")
	var width := (
		font.get_multiline_string_size(line.text, HORIZONTAL_ALIGNMENT_LEFT, _widest, font_size).x
	)
	# A wrapping label knows its height only once it has its width.
	_words.custom_minimum_size.x = minf(ceilf(width) + 2.0, _widest)
	_words.size.x = _words.custom_minimum_size.x
	reset_size()
