Include "support/check.bb"
Include "support/rays.bb"
Include "../../include/nwphx.bb"
Graphics3D 160, 120, 0, 2
SeedRnd 1

Function StartAfresh(name$)
	Topic(name)
	ClearWorld
	phWorldCreate(0)
End Function

Function CheckBound(body, entity)
	Check(body <> 0 And phBodyGetEntity(body) = entity, "the body is not bound")
End Function

; The mesh lies off its origin, under a parent that is turned and scaled.
Function Displaced(mesh, scaleX#, scaleY#, scaleZ#)
	PositionMesh mesh, 1, 2, -0.5
	EntityParent mesh, Arrange(CreatePivot(), 3, 1, -2, 25, -50, 10, 2, 2, 2), False
	Return Pickable(Arrange(mesh, 1, 0, 1, -40, 15, 70, scaleX, scaleY, scaleZ))
End Function

Function CheckFitted(body, mesh, tolerance#, strays)
	CheckBound(body, mesh)
	CheckNear(phBodyGetMass(body), 3, 0.0001, "the mass")
	CheckRays(mesh, 1, 2, -0.5, 2, tolerance, strays)
	phBodySetOmega(body, 1, 2, 3)
	Advance(20)
	CheckRays(mesh, 1, 2, -0.5, 2, tolerance, strays)
End Function

StartAfresh("a box")
mesh = Displaced(CreateCube(), 0.5, 1, 0.75)
body = phxBoxBody(mesh, 3)
CheckNear(phBodyGetVolume(body), 24, 0.01, "the volume")
CheckFitted(body, mesh, 0.002, 0)

StartAfresh("an ellipsoid")
mesh = Displaced(CreateSphere(48), 0.5, 1, 0.75)
CheckFitted(phxSphereBody(mesh, 3), mesh, 0.03, 4)

StartAfresh("a cylinder")
mesh = Displaced(CreateCylinder(96), 0.5, 1, 0.5)
CheckFitted(phxCylinderBody(mesh, 3), mesh, 0.03, 4)

StartAfresh("a cone")
mesh = Displaced(CreateCone(96), 0.8, 1, 0.8)
CheckFitted(phxConeBody(mesh, 3), mesh, 0.03, 4)

StartAfresh("a capsule and its mesh")
mesh = Displaced(phxCapsuleMesh(0.6, 2.4, 48), 1, 1, 1)
CheckNear(MeshHeight(mesh), 2.4, 0.0001, "the mesh's height")
CheckFitted(phxCapsuleBody(mesh, 3), mesh, 0.03, 4)

StartAfresh("a hull, skewed by its parent")
mesh = Displaced(CreateCylinder(5), 0.5, 1, 0.75)
ScaleEntity GetParent(mesh), 1, 2, 3
body = phxHullBody(mesh, 3)
CheckBound(body, mesh)
CheckRays(mesh, 1, 2, -0.5, 2, 0.002)

StartAfresh("a mesh keeps the gap between its parts")
mesh = Displaced(CreateCube(), 0.5, 1, 0.75)
Pickable(Arrange(CreateCube(mesh), 4, 3, 0, 0, 30, 0))
body = phxMeshBody(mesh, 3)
CheckBound(body, mesh)
CheckNear(phBodyGetVolume(body), 48, 0.01, "the volume")
CheckRays(mesh, 2.5, 2.5, 0, 3, 0.05, 4)

StartAfresh("Blitz's round meshes count as closed")
mesh = CreateSphere(8)
Arrange(CreateCylinder(12, True, mesh), 5, 0, 0, 0, 0, 0)
Arrange(CreateCone(12, True, mesh), -5, 0, 0, 0, 0, 0)
phxMeshBody(mesh, 3)
Check(phRayCast(2.5, 5, 0, 2.5, -5, 0) = 0 And phRayCast(-2.5, 5, 0, -2.5, -5, 0) = 0, "the gaps are filled")

StartAfresh("a box around a pivot's children")
pivot = Arrange(CreatePivot(), 1, 2, 3, 10, 20, 30, 2, 1, 1)
Arrange(CreateCube(pivot), 4, 0, 0, 0, 0, 0)
Arrange(CreateCube(CreateLight(1, pivot)), 0, 2, 0, 0, 0, 0)
body = phxBoxBody(pivot, 1)
CheckNear(phBodyGetVolume(body), 12 * 4 * 2, 0.01, "the volume")
CheckNear(phBodyGetMassCentreX(body), 4, 0.001, "the centre's x")
CheckNear(phBodyGetMassCentreY(body), 1, 0.001, "the centre's y")
CheckAt(pivot, 1, 2, 3, "the pivot")

StartAfresh("fitting leaves an entity as it stands, even straight up or down")
For pitch = -90 To 90 Step 45
	mesh = Arrange(CreateCube(), 0, 0, 0, pitch, 33, 71)
	TFormPoint 1, 2, 3, mesh, 0
	x# = TFormedX() : y# = TFormedY() : z# = TFormedZ()
	phxBoxBody(mesh, 1)
	CheckAt(Arrange(CreatePivot(mesh), 1, 2, 3, 0, 0, 0), x, y, z, "a point at pitch " + pitch)
Next

For mirror = -1 To 1 Step 2
	StartAfresh("a level with surfaces and children, scaled by " + mirror)
	level = Pickable(Arrange(CreateCylinder(7), 3, 1, -2, 25, -50, 10, 2 * mirror, 0.5, 3))
	child = Pickable(Arrange(CreateCube(level), 1, 2, 0, 30, 40, 50, 0.5, 1, 0.3))
	Pickable(Arrange(CreateCone(6, True, CreatePivot(child)), -2, 0, 1, 0, 0, 20, -1, 1, 2))
	CheckBound(phxLevelBody(level), level)
	CheckRays(level, 0, 0, 0, 3, 0.002)
Next

StartAfresh("a level of two entities and two materials")
mesh = Displaced(CreateCube(), 0.5, 1, 0.75)
ice = phMatCreate()
phLevelBuildBegin()
phxLevelAdd(mesh)
phLevelSetMat(ice)
phxLevelAdd(Arrange(CreateCube(), 100, 0, 0, 0, 30, 0))
phLevelBuildEnd()
CheckRays(mesh, 1, 2, -0.5, 2, 0.002)
Check(phRayCast(100, 5, 0, 100, 0, 0) And phRayGetMat() = ice, "the second has the wrong material")

StartAfresh("a terrain")
terrain = Arrange(Hills(), -10, 1, -20, 0, 0, 0, 2, 3, 2)
CheckBound(phxTerrainBody(terrain), terrain)
CheckRays(terrain, 8, 0.5, 8, 16, 0.005, 0, 5)

StartAfresh("a turned terrain")
terrain = Arrange(Hills(), -10, 1, -20, 10, 35, -5, 2, 3, 2)
phxTerrainBody(terrain)
CheckRays(terrain, 8, 0.5, 8, 16, 0.005, 0, 5)

StartAfresh("a terrain with oblong cells")
terrain = Arrange(Hills(), -10, 1, -20, 0, 35, 0, 2, 3, 1.5)
phxTerrainBody(terrain)
CheckRays(terrain, 8, 0.5, 8, 16, 0.005, 0, 5)

StartAfresh("levels follow level_sides, and terrains do not")
phSetOption("level_sides", "two")
phxLevelBody(Arrange(CreateCube(), -5, 0, 0, 0, 0, 0))
Check(phRayCast(-5, 0, 0, -5, 5, 0), "the level is open from inside")
phxTerrainBody(Arrange(Hills(), 0, 0, 0, 0, 0, 0, 2, 3, 1.5))
Check(phRayCast(5, 9, 5, 5, -9, 5) And phRayCast(5, -9, 5, 5, 9, 5) = 0, "the terrain is not solid from above alone")
Check(phGetOption("level_sides") = "two", "the option is not put back")
phSetOption("level_sides", "one")

For mode = 1 To 2
	StartAfresh("picking agrees with CameraPick in mode " + mode)
	mesh = Pickable(Arrange(CreateCube(), 1, 2, 3, 10, 20, 30, 2, 2, 2))
	body = phxBoxBody(mesh, 0)
	camera = Arrange(CreateCamera(), 6, 7, -4, 0, 0, 0)
	PointEntity camera, mesh, 15
	CameraViewport camera, 20, 10, 120, 100
	CameraProjMode camera, mode
	If mode = 1 Then CameraZoom camera, 1.7 Else CameraZoom camera, 0.2
	hits = 0
	For i = 1 To 100
		x = Rand(0, 119) : y = Rand(0, 99)
		picked = CameraPick(camera, x, y) <> 0
		Check(phxPickBody(camera, x, y) = body * picked, "they differ at " + x + ", " + y)
		If picked Then CheckNear(Distance(phRayGetX() - PickedX(), phRayGetY() - PickedY(), phRayGetZ() - PickedZ()), 0, 0.005, "the gap")
		hits = hits + picked
	Next
	Check(hits > 10 And hits < 90, hits + " of 100 hit")
Next

StartAfresh("a pose is copied without binding")
mesh = Displaced(CreateCube(), 1, 2, 3)
body = Flyer(0, 1, 2, 3)
Advance(5)
phxPoseEntity(mesh, body)
CheckFollows(mesh, body, "the entity")

Finish()
