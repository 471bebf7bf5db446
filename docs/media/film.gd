extends SceneTree
## Plays the demo and saves frames at set game times, drawing nothing in between.
##
## After "--", besides the demo's own arguments: --out=FOLDER, --times=SECONDS,SECONDS,... and
## optionally --zoom=FACTOR, which enlarges the interface for a small picture.

## Seconds before a frame in which bodies must already be moving.
const WARM_UP := 1.5


func _initialize() -> void:
	var options := {}
	for argument: String in OS.get_cmdline_user_args():
		options[argument.trim_prefix("--").get_slice("=", 0)] = argument.get_slice("=", 1)
	await process_frame
	root.content_scale_factor = float(options.get("zoom", 1.0))
	root.add_child(load("res://demo/main.tscn").instantiate())
	var times: PackedFloat64Array = options.times.split_floats(",")
	for index: int in times.size():
		RenderingServer.render_loop_enabled = false
		await _until(times[index] - WARM_UP)
		root.propagate_call(&"set_seen", [true])
		await _until(times[index])
		RenderingServer.render_loop_enabled = true
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png(options.out.path_join("%03d.png" % index))
	quit()


func _until(time: float) -> void:
	while HubbubWorld.current.time < time:
		await process_frame
