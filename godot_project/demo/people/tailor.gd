class_name DemoTailor
extends DemoModeller
## Models a clothed body, from the neck down.

const LEATHER := Color("4a3122")
const LINEN := Color("f1e8d4")


func model() -> void:
	_trunk()
	for side: String in DemoFrame.SIDES:
		_arm(side)
		_hand(side)
		_leg(side)


func _trunk() -> void:
	var belly := _looks.girth
	var waist := _ring(1.0, 0.145 * belly, 0.105 * belly ** 1.6, "Spine", "Hips")
	_use("Chest", _looks.top)
	_shapes.tube(
		[
			waist,
			_ring(1.12, 0.152 * belly, 0.112 * belly ** 1.6, "Spine", "Chest"),
			_ring(1.27, 0.17 * belly, 0.12 * belly),
			_ring(1.37, 0.175 * belly, 0.09 * belly),
			_ring(1.425, 0.06, 0.055)
		],
		10
	)
	_use("Hips", _looks.bottom if _looks.skirt else _looks.top)
	var hips := _ring(0.88, 0.185 * belly, 0.135 * belly ** 1.3)
	if _looks.skirt:
		_skirt(hips, waist)
	else:
		_shapes.tube(
			[_ring(0.83, 0.0, 0.0), _ring(0.8, 0.19 * belly, 0.135 * belly ** 1.3), hips, waist], 10
		)
	_use("Spine", LINEN if _looks.apron else LEATHER)
	var belt := waist.radii + Vector2(0.012, 0.012)
	_shapes.tube(
		[
			_ring(0.975, belt.x + 0.004, belt.y + 0.004, "Spine", "Hips"),
			_ring(1.03, belt.x - 0.006, belt.y - 0.006, "Spine", "Hips")
		],
		10
	)
	if _looks.apron:
		_bib()
	_use("Chest", _looks.trim)
	_shapes.tube([_ring(1.385, 0.115, 0.098), _ring(1.445, 0.062, 0.06)], 10)
	_use("Neck", _looks.skin)
	_shapes.tube(
		[_ring(1.41, 0.047, 0.047, "Chest", "Neck"), _ring(1.53, 0.045, 0.045, "Head", "Neck")], 6
	)


## Each half follows its leg, so that it walks and sits with them.
func _skirt(hips: DemoRing, waist: DemoRing) -> void:
	var rings: Array[DemoRing] = []
	for row: Array in [
		[0.34, -0.15, "LowerLeg", "LowerLeg"],
		[0.27, 0.055, "LowerLeg", "LowerLeg"],
		[0.5, 0.035, "UpperLeg", "LowerLeg"],
		[0.74, 0.012, "UpperLeg", "UpperLeg"]
	]:
		var ring := _ring(
			row[0],
			hips.radii.x + row[1],
			maxf(hips.radii.y + row[1], 0.0),
			"Right" + row[2],
			"Right" + row[3]
		)
		ring.left_bones = _between("Left" + row[2], "Left" + row[3])
		rings.append(ring)
	rings.append_array([hips, waist])
	_shapes.tube(rings, 10)


func _bib() -> void:
	var low := -0.107 * _looks.girth ** 1.6 - 0.012
	var high := -0.115 * _looks.girth - 0.008
	var chest := _skeleton.find_bone("Chest")
	var spine := _shapes.bone
	_shapes.face(
		[
			Vector3(0.07, 1.27, high),
			Vector3(-0.07, 1.27, high),
			Vector3(-0.09, 1.12, low),
			Vector3(0.09, 1.12, low)
		],
		[chest, chest, spine, spine]
	)
	_shapes.face(
		[
			Vector3(0.09, 1.12, low),
			Vector3(-0.09, 1.12, low),
			Vector3(-0.09, 1.0, low),
			Vector3(0.09, 1.0, low)
		]
	)


func _arm(side: String) -> void:
	var shoulder := _at(side + "UpperArm")
	var elbow := _at(side + "LowerArm")
	var wrist := _at(side + "Hand")
	var joint := _between(side + "UpperArm", side + "LowerArm")
	_use(side + "UpperArm", _looks.top)
	_shapes.tube(
		[
			DemoRing.new(elbow, 0.05, 0.05, joint),
			DemoRing.new(elbow.lerp(shoulder, 0.2), 0.053),
			DemoRing.new(shoulder, 0.06),
			DemoRing.new(shoulder + Vector3(-0.012 * signf(shoulder.x), 0.04, 0), 0.045),
			DemoRing.new(shoulder + Vector3(-0.03 * signf(shoulder.x), 0.055, 0), 0.0)
		],
		7
	)
	_use(side + "LowerArm", _looks.skin if _looks.short_sleeves else _looks.top)
	var cuff := 0.03 if _looks.short_sleeves else 0.04
	_shapes.tube(
		[
			DemoRing.new(wrist, 0.0),
			DemoRing.new(wrist, cuff),
			DemoRing.new(elbow.lerp(wrist, 0.25), 0.044),
			DemoRing.new(elbow + Vector3.UP * 0.005, 0.047, 0.047, joint)
		],
		7
	)


func _hand(side: String) -> void:
	var wrist := _at(side + "Hand")
	var knuckle := _at(side + "MiddleProximal")
	_use(side + "Hand", _looks.skin)
	_shapes.tube(
		[
			DemoRing.new(knuckle + Vector3.DOWN * 0.01, 0.0),
			DemoRing.new(knuckle, 0.018, 0.046),
			DemoRing.new(wrist.lerp(knuckle, 0.4), 0.023, 0.046),
			DemoRing.new(wrist + Vector3.UP * 0.015, 0.024, 0.027)
		],
		6
	)
	for finger: String in ["Index", "Middle", "Little"]:
		var root := _at(side + finger + "Proximal")
		var joint := _at(side + finger + "Distal")
		var bones := _between(side + finger + "Proximal", side + finger + "Distal")
		_use(side + finger + "Distal", _looks.skin)
		_shapes.tube(
			[
				DemoRing.new(joint + (joint - root) * 1.05, 0.0),
				DemoRing.new(joint + (joint - root) * 0.85, 0.012),
				DemoRing.new(joint, 0.015, 0.015, bones),
				DemoRing.new(root + Vector3.UP * 0.012, 0.015, 0.015, Vector2i.ONE * bones.x)
			],
			4
		)
	var thumb := _at(side + "ThumbProximal")
	_use(side + "ThumbProximal", _looks.skin)
	_shapes.tube(
		[
			DemoRing.new(thumb + Vector3(0, -0.062, -0.034), 0.0),
			DemoRing.new(thumb + Vector3(0, -0.05, -0.03), 0.015),
			DemoRing.new(thumb + Vector3(0, 0.01, 0.01), 0.02)
		],
		4
	)


func _leg(side: String) -> void:
	var knee := _at(side + "LowerLeg")
	var ankle := _at(side + "Foot")
	var boot := ankle.lerp(knee, 0.45)
	if not _looks.skirt:
		_use(side + "UpperLeg", _looks.bottom)
		_shapes.tube(
			[
				DemoRing.new(boot, 0.052, 0.052, _between(side + "LowerLeg", side + "LowerLeg")),
				DemoRing.new(knee, 0.066, 0.066, _between(side + "UpperLeg", side + "LowerLeg")),
				DemoRing.new(knee + Vector3.UP * 0.08, 0.072),
				DemoRing.new(_at(side + "UpperLeg"), 0.088 * _looks.girth)
			],
			7
		)
	_use(side + "LowerLeg", LEATHER)
	_shapes.tube(
		[
			DemoRing.new(ankle + Vector3.DOWN * 0.03, 0.046),
			DemoRing.new(boot + Vector3.UP * 0.04, 0.062)
		],
		7
	)
	_use(side + "Foot", LEATHER)
	_shapes.ball(Vector3(ankle.x, 0.0, -0.045), Vector3(0.06, 0.095, 0.135), 8, 3, 0.0)
