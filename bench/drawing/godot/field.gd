# The benchmark's field in Godot: the same layout, camera and report as ../field.c.
# The figures move as one node, which spares Godot any work for each of them in script.
extends Spatial

const SPACING: float = 1.2
const LEAST_SIDE: float = 8.0
const VIEW_DEGREES: float = 40.0
const DISTANCE_PER_SIDE: float = 1.45
const SWAY: float = 0.5

var count: int = int(OS.get_environment("FIELD_FIGURES"))
var frames: int = int(OS.get_environment("FIELD_FRAMES"))
var drawn: int = 0
var company: MultiMeshInstance = MultiMeshInstance.new()


func _ready() -> void:
	var files: int = int(ceil(sqrt(count)))
	var side: float = max(files * SPACING, LEAST_SIDE)
	add_company(files)
	add_ground(side)
	add_sun()
	var camera: Camera = Camera.new()
	camera.fov = VIEW_DEGREES
	camera.near = side * 0.5
	camera.far = side * 2.5
	add_child(camera)
	var target: Vector3 = Vector3(0, 0, side * 0.1)
	var eye: Vector3 = target + Vector3(0, 1, 1).normalized() * side * DISTANCE_PER_SIDE
	camera.look_at_from_position(eye, target, Vector3.UP)


# This runs before each frame is drawn, so it reports the one before.
func _process(_delta: float) -> void:
	if drawn > 0:
		printerr("frame ", OS.get_ticks_usec())
	if drawn == frames:
		get_tree().quit()
	drawn += 1
	company.translation.z = SWAY * sin(drawn / 10.0)


func matt(color: Color) -> SpatialMaterial:
	var material: SpatialMaterial = SpatialMaterial.new()
	material.albedo_color = color
	material.flags_vertex_lighting = true
	material.params_specular_mode = SpatialMaterial.SPECULAR_DISABLED
	return material


func add_company(files: int) -> void:
	var figure: SphereMesh = SphereMesh.new()  # 2 x 15 x (9 + 1) = 300 triangles.
	figure.radial_segments = 15
	figure.rings = 9
	figure.radius = 0.3
	figure.height = 1.55
	figure.material = matt(Color.royalblue)
	var figures: MultiMesh = MultiMesh.new()
	figures.transform_format = MultiMesh.TRANSFORM_3D
	figures.mesh = figure
	figures.instance_count = count
	var middle: float = (files - 1) / 2.0
	for i in range(count):
		var rank: float = floor(float(i) / files)
		var place: Vector3 = Vector3(i % files - middle, 0, rank - middle) * SPACING
		figures.set_instance_transform(i, Transform(Basis(), place + Vector3.UP * 0.775))
	company.multimesh = figures
	add_child(company)


func add_ground(side: float) -> void:
	var plane: PlaneMesh = PlaneMesh.new()
	plane.size = Vector2(side, side) * 4
	plane.material = matt(Color.olivedrab)
	var ground: MeshInstance = MeshInstance.new()
	ground.mesh = plane
	ground.cast_shadow = GeometryInstance.SHADOW_CASTING_SETTING_OFF
	add_child(ground)


func add_sun() -> void:
	var sun: DirectionalLight = DirectionalLight.new()
	sun.shadow_enabled = true
	sun.directional_shadow_mode = DirectionalLight.SHADOW_ORTHOGONAL
	sun.directional_shadow_max_distance = 0
	add_child(sun)
	sun.look_at_from_position(Vector3(-0.64, 0.58, 0.5), Vector3.ZERO, Vector3.UP)
