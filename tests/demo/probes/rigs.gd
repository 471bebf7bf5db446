extends RefCounted
## One and the same person, rigged as different tools would.

const Subject := preload("subject.gd")

## Hips, spine, chest, neck, head; then collar, upper arm, forearm, hand, thigh, shin, foot.
const NAMES := {
	"godot":
	"Hips Spine Chest Neck Head %Shoulder %UpperArm %LowerArm %Hand %UpperLeg " + "%LowerLeg %Foot",
	"mixamo":
	(
		"mixamorig1_Hips mixamorig1_Spine mixamorig1_Spine2 mixamorig1_Neck "
		+ "mixamorig1_Head mixamorig1_%Shoulder mixamorig1_%Arm mixamorig1_%ForeArm "
		+ "mixamorig1_%Hand mixamorig1_%UpLeg mixamorig1_%Leg mixamorig1_%Foot"
	),
	"unreal":
	(
		"pelvis spine_01 spine_03 neck_01 head clavicle_# upperarm_# lowerarm_# hand_# "
		+ "thigh_# calf_# foot_#"
	),
	"rigify":
	(
		"DEF-spine DEF-spine.001 DEF-spine.003 DEF-spine.004 DEF-spine.006 DEF-shoulder.@ "
		+ "DEF-upper_arm.@ DEF-forearm.@ DEF-hand.@ DEF-thigh.@ DEF-shin.@ DEF-foot.@"
	),
	"biped":
	(
		"Bip01~Pelvis Bip01~Spine Bip01~Spine1 Bip01~Neck Bip01~Head Bip01~@~Clavicle "
		+ "Bip01~@~UpperArm Bip01~@~Forearm Bip01~@~Hand Bip01~@~Thigh Bip01~@~Calf "
		+ "Bip01~@~Foot"
	),
	"vroid":
	(
		"J_Bip_C_Hips J_Bip_C_Spine J_Bip_C_Chest J_Bip_C_Neck J_Bip_C_Head "
		+ "J_Bip_@_Shoulder J_Bip_@_UpperArm J_Bip_@_LowerArm J_Bip_@_Hand J_Bip_@_UpperLeg "
		+ "J_Bip_@_LowerLeg J_Bip_@_Foot"
	),
	"synty":
	(
		"Hips Spine_01 Spine_03 Neck Head Clavicle_@ Shoulder_@ Elbow_@ Hand_@ UpperLeg_@ "
		+ "LowerLeg_@ Ankle_@"
	),
	"neckless":
	(
		"Orc_Hips Orc_Belly Orc_Torso - Orc_Head Orc_Collar.@ Orc_Arm.@ Orc_Elbow.@ "
		+ "Orc_Wrist.@ Orc_Hip.@ Orc_Knee.@ Orc_Foot.@"
	),
	"numbered":
	(
		"Hips_01 Spine_02 Spine2_04 Neck_05 Head_2 %Shoulder_08 %Arm_09 %ForeArm_010 %Hand_011 "
		+ "%UpLeg_055 %Leg_056 %Foot_057"
	),
	"foreign": "bassin dos torse cou tete clavicule@ bras@ coude@ main@ cuisse@ genou@ pied@",
}
## By tool: how its skeleton's space is turned, its unit in metres, and how far the arms droop.
const SPACES := {
	"mixamo": [Vector3(90, 180, 0), 0.01, 0.0],
	"unreal": [Vector3(0, 90, 0), 0.01, 45.0],
	"rigify": [Vector3(0, 180, 0), 1.0, 30.0],
	"biped": [Vector3(-90, 0, 0), 0.0254, 60.0],
	"vroid": [Vector3(0, 180, 0), 1.0, 0.0],
}
const PROFILE := [
	"Hips",
	"",
	"",
	"",
	"Head",
	"Shoulder",
	"UpperArm",
	"LowerArm",
	"Hand",
	"UpperLeg",
	"LowerLeg",
	"Foot"
]
const JOINTS := [
	"hips", "", "chest", "", "head", "", "shoulder", "elbow", "hand", "thigh", "knee", "foot"
]
const PARENTS := [-1, 0, 1, 2, 3, 2, 5, 6, 7, 0, 9, 10]


static func make(tool: String) -> Subject:
	var space: Array = SPACES.get(tool, [Vector3.ZERO, 1.0, 80.0])
	var model := Node3D.new()
	var skeleton := Skeleton3D.new()
	skeleton.basis = Basis.from_euler(space[0] * PI / 180.0).scaled(Vector3.ONE * space[1])
	model.add_child(skeleton)
	var joints := {}
	var overrides: Dictionary[String, String] = {}
	for side: String in ["Left", "Right"]:
		var names: PackedStringArray = (
			NAMES[tool]
			. replace("%", side)
			. replace("@", side[0])
			. replace("#", side[0].to_lower())
			. split(" ")
		)
		var places := _places(1.0 if side == "Right" else -1.0, space[2])
		for index: int in range(0 if side == "Left" else 5, names.size()):
			var bone := names[index].replace("~", " ")
			var parent: int = 2 if PARENTS[index] == 3 and names[3] == "-" else PARENTS[index]
			# Rigify's deforming arms hang from a part of the rig that games do not export.
			parent = 0 if tool == "rigify" and index == 5 else parent
			if bone != "-":
				_add(
					skeleton,
					bone,
					names[parent].replace("~", " ") if parent >= 0 else "",
					places[index],
					tool != "godot"
				)
			if JOINTS[index]:
				joints[(side.to_lower() + "_" if index > 4 else "") + JOINTS[index]] = bone
			if PROFILE[index] and tool == "foreign":
				overrides[(side if index > 4 else "") + PROFILE[index]] = bone
	skeleton.ready.connect(skeleton.reset_bone_poses)
	var subject := Subject.new(model, joints)
	subject.body.bones = overrides
	return subject


static func _places(side: float, droop: float) -> Array[Vector3]:
	var shoulder := Vector3(0.19 * side, 1.4, 0)
	var along := Vector3(cos(deg_to_rad(droop)) * side, -sin(deg_to_rad(droop)), 0)
	return [
		Vector3(0, 0.95, 0),
		Vector3(0, 1.05, 0),
		Vector3(0, 1.25, 0),
		Vector3(0, 1.47, 0),
		Vector3(0, 1.56, 0),
		Vector3(0.03 * side, 1.4, 0),
		shoulder,
		shoulder + along * 0.29,
		shoulder + along * 0.55,
		Vector3(0.09 * side, 0.9, 0),
		Vector3(0.09 * side, 0.5, 0),
		Vector3(0.09 * side, 0.08, 0)
	]


static func _add(
	skeleton: Skeleton3D, bone_name: String, parent_name: String, place: Vector3, rolled: bool
) -> void:
	var bone := skeleton.add_bone(bone_name)
	var axes := Basis.from_euler(Vector3(1.3, 2.9, 0.7) * (bone + 1)) if rolled else Basis.IDENTITY
	var rest := Transform3D(axes, skeleton.basis.inverse() * place)
	if parent_name:
		skeleton.set_bone_parent(bone, skeleton.find_bone(parent_name))
		rest = (
			skeleton.get_bone_global_rest(skeleton.find_bone(parent_name)).affine_inverse() * rest
		)
	skeleton.set_bone_rest(bone, rest)
