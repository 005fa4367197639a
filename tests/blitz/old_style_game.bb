; A game in the manner of those for the original DLL: a key, newton.bb, and none of the newer commands. A ferryman
; walks along a quay, stops at a gate and hops, while cargo falls into the harbour.
Include "support/check.bb"
Include "support/screen.bb"
Graphics3D 640, 480, 0, 2
Include "../../include/newton.bb"

Const tick# = 1.0 / 60, gravity# = 9.81, pace# = 3, hopSpeed# = 5

Global camera = CreateCamera()
CameraClsColor camera, 150, 190, 230
PositionEntity camera, 12, 7, -13
RotateEntity camera, 22, 25, 0
RotateEntity CreateLight(), 50, 40, 0

phWorldCreate(False, "XXXX-0000-XXXX")

; The quay's top is at y = 0, and the water's at -1.
Const waterLevel# = -1
quay = CreateCube()
FitMesh quay, -4, -3, -2, 20, 3, 4
phLevelBuildBegin()
LevelAddMesh(quay)
phLevelBuildEnd()
sea = CreatePlane()
PositionEntity sea, 0, waterLevel, 0
EntityColor sea, 30, 90, 160 : EntityAlpha sea, 0.7

Global ferryman.phx = phxCreateCapsule(0.6, 1.2, 80)
EntityColor ferryman\mesh, 230, 120, 30
phBodySetPos(ferryman\body, 0, 1.5, 0)
phJointUpVectorCreate(0, 1, 0, ferryman\body)
boots = phMatCreate()
phMatSetElasticity(boots, 0, 0)
phBodySetMat(ferryman\body, boots)

; Cargo falls into the harbour from 5 above the water, at 5 units a second.
cargo.phx = New phx
cargo\mesh = CreateCube() : ScaleEntity cargo\mesh, 0.5, 0.5, 0.5
cargo\body = phBodyCreateBox(1, 1, 1, 10)
EntityColor cargo\mesh, 200, 40, 40
phBodySetPos(cargo\body, 6, waterLevel + 5, -5)
phBodySetVel(cargo\body, 0, -5, 0)
phBodySetWater(cargo\body, 0, waterLevel, 0, 0, 1, 0, 15, 0.1, 0.1)

; A gate and a marker that the game moves by hand are both static: they serve only to detect.
gate = phBodyCreateBox(1, 4, 1, 0) : phBodySetPos(gate, 9, 2, 30)
marker = phBodyCreateSphere(0.25, 0.25, 0.25, 0)

Function IsOnFoot()
	Local contact
	For contact = 0 To phBodyGetCollNum(ferryman\body) - 1
		If phBodyGetCollY(ferryman\body, contact) < phBodyGetY(ferryman\body) - 1 Then Return True
	Next
End Function

Function Steer(walking, hopping)
	Local b = ferryman\body
	If Not IsOnFoot() Then Return
	phBodyAddImpulse(b, phBodyGetX(b), phBodyGetY(b), phBodyGetZ(b), pace * walking - phBodyGetVelX(b), hopSpeed * hopping, 0)
End Function

For frame = 1 To 1200
	Steer(frame > 60 And gateX# = 0, frame = 400)
	WorldStep(tick)

	phBodySetPos(marker, EntityX(ferryman\mesh), 2, 30)
	If gateX = 0 And phBodyIsCollidedWith(marker, gate) Then gateX = EntityX(ferryman\mesh) : gateFrame = frame
	If frame = 60 Then standing# = EntityY(ferryman\mesh)
	If frame > 400 And EntityY(ferryman\mesh) > highest# Then highest = EntityY(ferryman\mesh)
	If EntityY(cargo\mesh) < deepest# Then deepest = EntityY(cargo\mesh)
Next

Topic("the ferryman")
CheckNear(standing, 1.2, 0.005, "his height on the quay")
CheckNear(gateX, 9 - 0.5 - 0.25, 2 * pace * tick, "where the marker meets the gate")
; Friction of 0.5 takes 0.5 g tick of his pace in each step.
CheckNear((gateFrame - 60) * tick, 8.25 / (pace - 0.5 * gravity * tick), 0.1, "the time of his walk")
; Damping and the stepping each take about 0.05 off the parabola.
CheckNear(highest - 1.2, hopSpeed ^ 2 / (2 * gravity) - 0.1, 0.05, "his hop")
CheckNear(EntityY(ferryman\mesh), 1.2, 0.005, "his height after it")

Topic("the cargo")
CheckNear(waterLevel - deepest, 4.4, 0.4, "its dive")
; Two thirds of it are under water, so its middle is a sixth below the surface.
CheckNear(EntityY(cargo\mesh) - waterLevel, -1.0 / 6, 0.01, "its height afloat")

RenderWorld
TakePicture()
Finish()
