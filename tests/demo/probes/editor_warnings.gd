@tool
extends Node3D
## Opened in the editor, reports what its parts would show in the scene dock.


func _ready() -> void:
	var skeleton := Skeleton3D.new()
	skeleton.add_bone("mixamorig_Head")
	var parts := {"body": HubbubBody3D.new(), "walker": HubbubWalker2D.new()}
	parts.values().map(add_child)
	_report("bare", parts)
	add_child(skeleton)
	add_child(HubbubCharacter.new())
	_report("furnished", parts)


func _report(key: String, parts: Dictionary) -> void:
	var warnings := {}
	for part: String in parts:
		warnings[part] = " ".join(parts[part]._get_configuration_warnings())
	print("REPORT ", JSON.stringify({key: warnings}))
