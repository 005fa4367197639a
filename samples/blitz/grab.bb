; Grabbing: the mouse carries a body with limited strength. Axis locks keep all the bodies in one plane.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Grabbing, in a side view", "Click: take a body, or let it go")
AddFloor()
LookAt(0, 3, 0, 14, 8, 0)

phWorldCreate(1)

For row = 0 To 4
	For i = 0 To 4 - row
		Flatten(phxBoxBody(Block(1.1 * (i - 2 + row / 2.0), row + 0.5, 0, 1, 1, 1, 30 * row), 5))
	Next
	Flatten(phxSphereBody(Prop(Sized(CreateSphere(12), 1, 1, 1), -5.5, row + 0.5, 0, 170 + 15 * row), 5))
Next
Flatten(phxBoxBody(Block(5.5, 1, 0, 2, 2, 1, 240), 100))  ; too heavy to lift

; An unseen plane tells where the mouse points at z = 0.
plane = CreatePlane()
RotateEntity plane, -90, 0, 0
EntityAlpha plane, 0
EntityPickMode plane, 2

hand = CreatePivot()
tether = Cord()

While Not KeyHit(keyEscape)
	If MouseHit(1)
		If grab <> 0
			phJointDestroy(grab)
			grab = 0
		Else
			body = phxPickBody(camera, MouseX(), MouseY())
			If body <> 0
				If phBodyGetMass(body) > 0
					grab = phJointGrabCreate(phRayGetX(), phRayGetY(), 0, 700, 0, body)
					PositionEntity hand, phRayGetX(), phRayGetY(), 0
					EntityParent hand, phBodyGetEntity(body)
				EndIf
			EndIf
		EndIf
	EndIf

	If CameraPick(camera, MouseX(), MouseY()) Then x# = PickedX() : y# = PickedY()
	If grab <> 0 Then phJointGrabSetPos(grab, x, y, 0)

	phWorldUpdate(Elapsed())
	StretchCord(tether, x, y, 0, hand)
	EntityAlpha tether, grab <> 0
	ShowFrame()
Wend
End

Function Flatten(body)
	phBodyLockAxes(body, 0, 0, 1, 1, 1, 0)
End Function
