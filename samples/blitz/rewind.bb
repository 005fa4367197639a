; Rewind: a snapshot is kept of each of the last frames, and restoring them in turn runs time backward.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Rewind", "Space: turn time round")
AddFloor()
LookAt(1, 3, 0, 19, 16, -20)

phWorldCreate(1)

For level = 0 To 8
	For i = 0 To 5
		angle = 60 * i + 30 * level
		mesh = Block(1.4 * Cos(angle), 0.8 * level + 0.4, 1.4 * Sin(angle), 0.6, 0.8, 1.2, 25 * level)
		RotateEntity mesh, 0, angle, 0
		phxBoxBody(mesh, 2)
	Next
Next
phBodySetVel(phxSphereBody(Prop(Sized(CreateSphere(16), 1.6, 1.6, 1.6), -26, 1, 0, 235), 40), 14, 11, 0)

Const capacity = 600
Dim history(capacity - 1)  ; a ring: the newest is just before the place "now"

While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then backward = Not backward
	If kept = 0 Then backward = False

	If backward
		now = (now + capacity - 1) Mod capacity
		phSnapshotRestore(history(now))
		phSnapshotFree(history(now))
		kept = kept - 1
		sceneTitle = "Rewind: << " + kept + " frames left"
	Else
		If kept = capacity Then phSnapshotFree(history(now)) Else kept = kept + 1
		history(now) = phSnapshotCreate()
		now = (now + 1) Mod capacity
		phWorldStep(1.0 / 60)
		sceneTitle = "Rewind: >> " + kept + " frames kept"
	EndIf
	ShowFrame()
Wend
End
