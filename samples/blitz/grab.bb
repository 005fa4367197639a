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

	; Where the mouse's line of sight crosses the plane z = 0.
	middle# = GraphicsWidth() / 2
	TFormVector MouseX() - middle, GraphicsHeight() / 2 - MouseY(), 1.5 * middle, camera, 0
	reach# = -EntityZ(camera, True) / TFormedZ()
	x# = EntityX(camera, True) + reach * TFormedX() : y# = EntityY(camera, True) + reach * TFormedY()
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
