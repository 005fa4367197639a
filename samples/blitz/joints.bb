; Joints: each is made in world space, where its bodies stand. Body 0 is the world.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Joints: ball, hinge, universal, slider, cork, spring and fixed", "Space: shove them all")
AddFloor()
LookAt(0, 3, 0, 19, 12, 12)

phWorldCreate(1)
Prop(Sized(CreateCube(), 19, 0.3, 0.3), 0, 6.15, 0, 215)

Type Part
	Field body
End Type

For i = 0 To 4
	link = AddPart(phxCapsuleBody(Prop(phxCapsuleMesh(0.2, 1), -8, 5.5 - i, 0, 12 * i), 1))
	phJointBallCreate(-8, 6 - i, 0, link, above)
	above = link
Next

flap = AddBox(-5, 4.5, 2, 3, 0.2, 60)
phJointHingeSetLimit(phJointHingeCreate(-5, 6, 0, 1, 0, 0, flap, 0), -60, 60)

phJointUniversalCreate(-2.2, 6, 0, 1, 0, 0, 0, 0, 1, AddBox(-2.2, 4.5, 0.6, 3, 0.6, 100), 0)

Prop(Sized(CreateCube(), 0.15, 0.15, 9), 0.2, 2, 0, 215)
phJointSliderSetLimit(phJointSliderCreate(0.2, 2, 0, 0, 0, 1, AddBox(0.2, 2, 1, 1, 1, 150), 0), -4, 4)

Prop(Sized(CreateCylinder(), 0.15, 6, 0.15), 2.8, 3, 0, 215)
phJointCorkSetLimit(phJointCorkCreate(2.8, 3, 0, 0, 1, 0, AddBox(2.8, 3, 2, 0.5, 0.6, 190), 0), -1, 2.5, 1, 0)

weight = AddBox(6.5, 3.5, 1, 1, 1, 270)
phJointSpringCreate(6.5, 4, 0, 6.5, 6, 0, 25, 0.3, weight, 0)
phJointFixedCreate(weight, AddBox(6.5, 2.8, 2.2, 0.4, 0.4, 320))
cord = CreateCube()
FitMesh cord, -0.04, -0.04, 0, 0.08, 0.08, 1
PositionEntity cord, 6.5, 6, 0
hook = CreatePivot(phBodyGetEntity(weight))
PositionEntity hook, 0, 0.5, 0

Shove()
While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then Shove()
	phWorldStep(1.0 / 60)
	PointEntity cord, hook
	ScaleEntity cord, 1, 1, EntityDistance(cord, hook)
	ShowFrame()
Wend
End

Function AddPart(body)
	p.Part = New Part
	p\body = body
	Return body
End Function

Function AddBox(x#, y#, width#, height#, depth#, hue#)
	Return AddPart(phxBoxBody(Prop(Sized(CreateCube(), width, height, depth), x, y, 0, hue), 1))
End Function

Function Shove()
	For p.Part = Each Part
		phBodySetVel(p\body, Rnd(-3, 3), 6, Rnd(-6, 6))
		phBodySetOmega(p\body, 0, 3, 0)
	Next
End Function
