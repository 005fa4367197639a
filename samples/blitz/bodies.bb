; Everyday body commands: copies in five sizes, one impulse for all of them, and a pocket to put them in.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Copies, impulses and a pocket", "Space: kick all     Click: pocket one     E: put back")
AddFloor()
LookAt(0, 1.8, 0, 14, 20, 0)

phWorldCreate(1)

; The original is never seen. Its copies share its shape, and their mass goes with their size.
original = phxHullBody(Sized(CreateCylinder(6), 1, 1, 1), 10)
FreeEntity phBodyGetEntity(original)
For row = 0 To 2
	For i = 0 To 4
		size# = 0.8 + 0.2 * i
		body = phBodyCopy(original, size)
		phBodySetPos(body, 2.4 * (i - 2), size / 2, 2.6 * row - 3.4)
		phBodySetEntity(body, Prop(Sized(CreateCylinder(6), size, size, size), 0, 0, 0, 50 * i + 15 * row))
	Next
Next
phBodyDestroy(original)

While Not KeyHit(keyEscape)
	If MouseHit(1)
		body = phxPickBody(camera, MouseX(), MouseY())
		If body <> 0
			If phBodyGetMass(body) > 0 Then phBodySetEnabled(body, 0) : ShowProp(phBodyGetEntity(body), False)
		EndIf
	EndIf

	kick = KeyHit(keySpace) : putBack = KeyHit(keyE) : pocketed = 0
	For i = 0 To phWorldGetBodyCount() - 1
		body = phWorldGetBody(i)
		If phBodyGetEnabled(body)
			If kick
				phBodyApplyImpulse(body, 0, 45, 0, phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body))
				phBodyApplyAngularImpulse(body, 1, 0, 2)
			EndIf
		ElseIf putBack
			putBack = False
			phBodyTeleport(body, Rnd(-2, 2), 7, Rnd(-2, 2), Rnd(360), 0, 0)
			phBodySetEnabled(body, 1)
			ShowProp(phBodyGetEntity(body), True)
		Else
			pocketed = pocketed + 1
		EndIf
	Next

	phWorldUpdate(Elapsed())
	sceneTitle = "Copies, impulses and a pocket: " + phWorldGetBodyCount() + " bodies, " + pocketed + " in the pocket"
	ShowFrame()
Wend
End
