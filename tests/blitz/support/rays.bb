; Compares a body with its entity, by phRayCast against Blitz's LinePick.

Function Pickable(entity)
	EntityPickMode entity, 2
	Return entity
End Function

Function Distance#(x#, y#, z#)
	Return Sqr(x * x + y * y + z * z)
End Function

; Casts rays at a ball of space about a point of the entity, from all round or from above only. Where the mesh
; has facets and the body is round, a ray that grazes one may miss the other: so many strays are allowed.
Function CheckRays(entity, x#, y#, z#, radius#, tolerance#, strays = 0, above# = 0)
	Local i, hits, wrong, x0#, y0#, z0#, dx#, dy#, dz#, picked, cast
	TFormPoint x, y, z, entity, 0
	x = TFormedX() : y = TFormedY() : z = TFormedZ()
	For i = 1 To 400
		dx = Rnd(-1, 1) : dy = Rnd(-1, 1) - above : dz = Rnd(-1, 1)
		Local reach# = 8 * radius / Distance(dx, dy, dz)
		dx = dx * reach : dy = dy * reach : dz = dz * reach
		x0 = x + Rnd(-radius, radius) - dx / 2 : y0 = y + Rnd(-radius, radius) - dy / 2 : z0 = z + Rnd(-radius, radius) - dz / 2
		picked = LinePick(x0, y0, z0, dx, dy, dz) <> 0
		cast = phRayCast(x0, y0, z0, x0 + dx, y0 + dy, z0 + dz)
		If picked And cast
			hits = hits + 1
			If Not IsNear(Distance(phRayGetX() - PickedX(), phRayGetY() - PickedY(), phRayGetZ() - PickedZ()), 0, tolerance) Then wrong = wrong + 1
		ElseIf picked Or cast
			wrong = wrong + 1
		EndIf
	Next
	Check(hits >= 40, "only " + hits + " rays hit")
	Check(wrong <= strays, wrong + " rays disagree with LinePick")
End Function

Function Hills()
	Local terrain = CreateTerrain(16), x, z
	For z = 0 To 15
		For x = 0 To 15
			ModifyTerrain terrain, x, z, Rnd(0, 1)
		Next
	Next
	Return Pickable(terrain)
End Function
