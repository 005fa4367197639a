; Has newton.bb before nwphx.bb and Graphics3D.
Include "support/check.bb"
Include "support/rays.bb"
Include "support/both_worlds.bb"

; A program's own names, which the include also has for its locals.
Global v = 7, index = 7, corner = 7, pair$ = "7", points# = 7
Const side = 7, total# = 7
Dim p(3), heights#(3), surface(3)

Include "../../include/newton.bb"
Include "../../include/nwphx.bb"
Graphics3D 160, 120, 0, 2
SeedRnd 1

Function StartAfresh(name$, keyed = True)
	Topic(name)
	Delete Each phx
	ClearWorld
	If keyed Then phWorldCreate 0, "a key" Else phWorldCreate 0
End Function

; It is thrown first, so that the mesh is where it is only if WorldStep has put it there.
Function CheckAgree(thing.phx, tolerance#, strays)
	CheckNear(phBodyGetMass(thing\body), 3, 0.0001, "the mass")
	phBodySetPos(thing\body, 1, 2, 3)
	phBodySetRot(thing\body, 20, 50, -70)
	phBodySetOmega(thing\body, 1, 2, 3)
	WorldStep(0.01)
	CheckFollows(thing\mesh, thing\body, "the mesh")
	CheckRays(Pickable(thing\mesh), 0, 0, 0, 1.5, tolerance, strays)
	phBodyDestroy(thing\body) : FreeEntity thing\mesh : Delete thing
End Function

; A prism of two surfaces, whose vertices lie off its origin.
Function Prism()
	Local mesh = CreateCylinder(5)
	ScaleMesh mesh, 1, 2, 1.5
	PositionMesh mesh, 1, 0.5, 0
	Return Pickable(mesh)
End Function

; The same, with all that must not count: a pose, a scale and a child.
Function DisplacedPrism()
	Local mesh = Arrange(Prism(), 50, 0, 0, 10, 20, 30, 2, 3, 4)
	Arrange(CreateCube(mesh), 0, 3, 0, 0, 0, 0)
	Return mesh
End Function

CheckBothWorlds()

StartAfresh("a box, an ellipsoid and a null body")
CheckAgree(phxCreateBox(1, -2, 3, 3), 0.002, 0)
CheckAgree(phxCreateSphere(1, 1.5, 0.8, 3), 0.15, 12)
thing.phx = phxCreateNull(1)
WorldStep(1.0 / 60)
CheckNear(EntityY(thing\mesh), -9.81 / 3600, 0.00001, "the pivot's fall")

For keyed = False To True
	For setting = 0 To 5
		axis$ = Mid("yx", setting Mod 2 + 1, 1) : meaning$ = Trim(Mid("auto    straighttotal", setting / 2 * 8 + 1, 8))
		StartAfresh("round shapes along " + axis + ", of height " + meaning + ", keyed " + keyed, keyed)
		phSetOption("round_axis", axis) : phSetOption("capsule_height", meaning)
		CheckAgree(phxCreateCyl(0.8, 2.4, 3), 0.1, 8)
		thing = phxCreateCapsule(0.8, 2.4, 3)
		If axis = "y" Then length# = MeshHeight(thing\mesh) Else length = MeshWidth(thing\mesh)
		CheckNear(length, 2.4 + 1.6 * (meaning = "straight" Or (meaning = "auto" And keyed)), 0.001, "the capsule's length")
		CheckAgree(thing, 0.1, 12)
	Next
Next
phSetOption("round_axis", "y") : phSetOption("capsule_height", "auto")

StartAfresh("a capsule that is shorter than its caps is a ball", False)
thing = phxCreateCapsule(1, 0.5, 0)
CheckNear(MeshHeight(thing\mesh), 2, 0.001, "the mesh's height")

For way = 1 To 4
	StartAfresh("a mesh is read in its own coordinates, in way " + way)
	Select way
		Case 1 : BodyCreateHull(DisplacedPrism(), 1)
		Case 2 : BodyCreateMesh(DisplacedPrism(), 1)
		Case 3 : phBodyCompoundBegin() : CompoundAddHull(DisplacedPrism()) : phBodyCompoundEnd(1)
		Case 4 : phLevelBuildBegin() : LevelAddMesh(DisplacedPrism()) : phLevelBuildEnd()
	End Select
	ClearWorld
	CheckRays(Prism(), 1, 0.5, 0, 2, 0.002)
Next

StartAfresh("BodyCreateMesh keeps the gap between two parts")
mesh = CreateCube() : PositionMesh mesh, 4, 0, 0 : AddMesh CreateCube(), mesh
CheckNear(phBodyGetVolume(BodyCreateMesh(mesh, 1)), 16, 0.01, "the volume")

StartAfresh("a terrain in a level is in world space, and faces up")
terrain = Arrange(Hills(), -10, 1, -20, 0, 35, 0, 2, 3, 1.5)
phLevelBuildBegin() : LevelAddTerrain(terrain) : phLevelBuildEnd()
CheckRays(terrain, 8, 0.5, 8, 16, 0.005, 0, 5)

For setting = 1 To 0 Step -1
	StartAfresh("a terrain body, in order " + setting)
	phSetOption("terrain_order", Mid("zxxz", 2 * setting + 1, 2))
	terrain = Arrange(Hills(), 0, 0, 0, 0, 0, 0, 2, 3, 2)
	TerrainCreate(terrain, 2, 3)
	CheckRays(terrain, 8, 0.5, 8, 16, 0.005, 0, 5)
Next

StartAfresh("WorldStep takes pairs as programs leave them")
thing = New phx : thing\body = phBodyCreateNull(1)
thing = New phx : thing\mesh = Arrange(CreateCube(), 1, 2, 3, 0, 0, 0)
bound.phx = phxCreateBox(1, 1, 1, 1)
EntityParent bound\mesh, Arrange(CreatePivot(), 3, 1, -2, 25, -50, 10, 2, 2, 2)
phBodySetEntity(bound\body, bound\mesh)
phBodySetOmega(bound\body, 1, 2, 3)
For frame = 1 To 10
	WorldStep(0.05)
Next
CheckFollows(bound\mesh, bound\body, "the bound mesh")
CheckAt(thing\mesh, 1, 2, 3, "the mesh without a body")
CheckNoError()
thing\body = phBodyCreateNull(1) : phBodyDestroy(thing\body)
WorldStep(0.05)
CheckError("WorldStep", "body " + thing\body)
CheckAt(thing\mesh, 1, 2, 3, "the mesh of a destroyed body")
CheckFollows(bound\mesh, bound\body, "the next mesh")

StartAfresh("what fails says so")
missing = LoadMesh("missing.b3d")
CheckFails(BodyCreateHull(missing, 1), "BodyCreateHull", "mesh is 0")
CheckFails(BodyCreateMesh(CreateMesh(), 1), "BodyCreateMesh", "no triangles")
CheckFails(BodyCreateHull(CreateCube(), -1), "BodyCreateHull", "mass")
CheckFails(CompoundAddHull(CreatePivot()), "CompoundAddHull", "is a Pivot, not a Mesh")
CheckFails(LevelAddMesh(missing), "LevelAddMesh", "mesh is 0")
CheckFails(LevelAddTerrain(missing), "LevelAddTerrain", "terrain is 0")
CheckFails(TerrainCreate(CreateCube(), 1, 1), "TerrainCreate", "is a Mesh, not a Terrain")
thing = phxCreateCapsule(1, 1, -1)
CheckFails(thing\body, "phxCreateCapsule", "mass")
Check(thing\mesh <> 0 And phWorldGetBodyCount() = 0, "there is no mesh, or a body is left")

Check(v = 7 And index = 7 And corner = 7 And pair = "7" And points = 7, "one of the program's globals has changed")
Finish()
