; Rays: a fan of beams stops at whatever it meets, and the mouse picks a body to kick.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Rays", "Click: kick a body")
AddFloor()
LookAt(0, 0, 0, 19, 38, 0)

phWorldCreate(1)

For angle = 0 To 330 Step 30
	x# = Rnd(4, 7) * Cos(angle) : z# = Rnd(4, 7) * Sin(angle)
	Select (angle / 30) Mod 3
		Case 0 : phxBoxBody(Prop(Sized(CreateCube(), 1.4, 1.4, 1.4), x, 1, z, angle), 1)
		Case 1 : phxSphereBody(Prop(Sized(CreateSphere(16), 1.5, 1.5, 1.5), x, 1, z, angle), 1)
		Case 2 : phxCylinderBody(Prop(Sized(CreateCylinder(20), 1.2, 2, 1.2), x, 1, z, angle), 1)
	End Select
Next

Const beamCount = 90, beamHeight# = 0.7, beamRange# = 10
Dim beams(beamCount), spots(beamCount)
For i = 1 To beamCount
	beams(i) = Glowing(CreateCube())
	FitMesh beams(i), -0.015, -0.015, 0, 0.03, 0.03, 1
	PositionEntity beams(i), 0, beamHeight, 0
	RotateEntity beams(i), 0, 360.0 * i / beamCount, 0
	spots(i) = Glowing(Sized(CreateSphere(4), 0.2, 0.2, 0.2))
Next

While Not KeyHit(keyEscape)
	If MouseHit(1)
		body = phxPickBody(camera, MouseX(), MouseY())
		If body <> 0
			If phBodyGetMass(body) > 0 Then phBodyAddImpulse(body, phRayGetX(), phRayGetY(), phRayGetZ(), 0, 8, 0)
		EndIf
	EndIf

	phWorldStep(1.0 / 60)

	For i = 1 To beamCount
		TurnEntity beams(i), 0, 0.1, 0
		yaw# = EntityYaw(beams(i))
		If phRayCast(0, beamHeight, 0, -beamRange * Sin(yaw), beamHeight, beamRange * Cos(yaw))
			PositionEntity spots(i), phRayGetX(), phRayGetY(), phRayGetZ()
			ShowEntity spots(i)
			ScaleEntity beams(i), 1, 1, EntityDistance(beams(i), spots(i))
		Else
			HideEntity spots(i)
			ScaleEntity beams(i), 1, 1, beamRange
		EndIf
	Next

	ShowFrame()
Wend
End

Function Glowing(mesh)
	EntityColor mesh, 255, 70, 50
	EntityFX mesh, 1
	Return mesh
End Function
