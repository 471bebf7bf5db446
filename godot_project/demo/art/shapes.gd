class_name DemoShapes
extends RefCounted
## Builds one vertex-coloured mesh out of boxes, tubes and balls. All the demo's art is made of it.

static var _material: StandardMaterial3D

## Applies to whatever is added next, as do [member color] and [member bone].
var placement := Transform3D.IDENTITY
var color := Color.WHITE
## -1 for a mesh with no skeleton.
var bone := -1
## Whether tubes and balls are shaded round or in facets.
var smooth := false

var _vertices := PackedVector3Array()
var _normals := PackedVector3Array()
var _colors := PackedColorArray()
var _bones := PackedInt32Array()
var _weights := PackedFloat32Array()
var _indices := PackedInt32Array()


## A flat convex face, with its corners clockwise as seen from the front.
func face(corners: Array[Vector3], corner_bones: Array[int] = []) -> void:
	var normal := (corners[2] - corners[0]).cross(corners[1] - corners[0]).normalized()
	var first := _vertices.size()
	for index: int in corners.size():
		_vertex(
			corners[index], normal, Vector2i.ONE * (corner_bones[index] if corner_bones else bone)
		)
	for index: int in range(2, corners.size()):
		_indices.append_array([first, first + index - 1, first + index])


## A face that shows from both sides, such as cloth.
func sheet(corners: Array[Vector3]) -> void:
	face(corners)
	var back := corners.duplicate()
	back.reverse()
	face(back)


func box(centre: Vector3, size: Vector3, turn := Basis.IDENTITY) -> void:
	var half := turn * Basis.from_scale(size / 2.0)
	for axis: int in 3:
		for way: float in [-1.0, 1.0]:
			var middle := centre + half[axis] * way
			var u := half[(axis + 1) % 3] * way
			var v := half[(axis + 2) % 3]
			face([middle - u - v, middle - u + v, middle + u + v, middle + u - v])


func beam(from: Vector3, to: Vector3, thickness: float) -> void:
	var along := to - from
	var up := Vector3.UP if absf(along.normalized().y) < 0.99 else Vector3.BACK
	box(
		(from + to) / 2.0,
		Vector3(thickness, thickness, along.length()),
		Basis.looking_at(along, up)
	)


## Joins level rings. List them from the bottom up; a ring of no size closes an end.
func tube(rings: Array[DemoRing], sides := 8) -> void:
	if smooth:
		_smooth_tube(rings, sides)
		return
	for row: int in rings.size() - 1:
		for side: int in sides:
			var corners: Array[Vector3] = []
			for corner: Vector2i in [
				Vector2i(0, 0), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1)
			]:
				var point := _around(rings[row + corner.y], side + corner.x, sides)
				if not corners.has(point):
					corners.append(point)
			face(corners)


## An upright, closed shape turned on a lathe. Each point of [param outline] is (radius, height).
func lathe(base: Vector3, outline: Array[Vector2], sides := 8) -> void:
	var rings: Array[DemoRing] = []
	for point: Vector2 in outline:
		rings.append(DemoRing.new(base + Vector3.UP * point.y, point.x))
	if outline[-1].x > 0.0:
		rings.append(DemoRing.new(rings[-1].centre, 0.0))
	tube(rings, sides)


## [param from] above -1 leaves off the bottom: 0 gives a dome.
func ball(centre: Vector3, radii: Vector3, sides := 8, rows := 5, from := -1.0) -> void:
	var rings: Array[DemoRing] = []
	for row: int in rows + 1:
		var latitude := lerpf(asin(from), PI / 2.0, float(row) / rows)
		var girth := snappedf(cos(latitude), 0.001)
		rings.append(
			DemoRing.new(
				centre + Vector3.UP * radii.y * sin(latitude), radii.x * girth, radii.z * girth
			)
		)
	tube(rings, sides)


func build() -> MeshInstance3D:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = _vertices
	arrays[Mesh.ARRAY_NORMAL] = _normals
	arrays[Mesh.ARRAY_COLOR] = _colors
	arrays[Mesh.ARRAY_INDEX] = _indices
	if _bones:
		arrays[Mesh.ARRAY_BONES] = _bones
		arrays[Mesh.ARRAY_WEIGHTS] = _weights
	if _material == null:
		_material = StandardMaterial3D.new()
		_material.vertex_color_use_as_albedo = true
		_material.vertex_color_is_srgb = true
		_material.specular_mode = BaseMaterial3D.SPECULAR_DISABLED
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	mesh.surface_set_material(0, _material)
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	return instance


func _smooth_tube(rings: Array[DemoRing], sides: int) -> void:
	var first := _vertices.size()
	for row: int in rings.size():
		var ring := rings[row]
		var below := rings[maxi(row - 1, 0)]
		var above := rings[mini(row + 1, rings.size() - 1)]
		var slope := (
			Vector2(above.centre.y - below.centre.y, below.radii.x - above.radii.x).normalized()
		)
		for side: int in sides:
			var angle := TAU * (side + 0.5) / sides
			var normal := Vector3(sin(angle) * slope.x, slope.y, -cos(angle) * slope.x)
			var bones := ring.left_bones if angle > PI and ring.left_bones.x >= 0 else ring.bones
			_vertex(
				_around(ring, side, sides), normal, bones if bones.x >= 0 else Vector2i.ONE * bone
			)
			if row > 0:
				var here := first + row * sides + side
				var next := first + row * sides + (side + 1) % sides
				_indices.append_array([here - sides, next, here, here - sides, next - sides, next])


func _vertex(point: Vector3, normal: Vector3, bones: Vector2i) -> void:
	_vertices.append(placement * point)
	_normals.append((placement.basis * normal).normalized())
	_colors.append(color)
	if bones.x >= 0:
		_bones.append_array([bones.x, bones.y, 0, 0])
		_weights.append_array([0.6, 0.4, 0.0, 0.0])


static func _around(ring: DemoRing, side: int, sides: int) -> Vector3:
	var angle := TAU * (side + 0.5) / sides
	return ring.centre + Vector3(sin(angle) * ring.radii.x, 0.0, -cos(angle) * ring.radii.y)
