; Auto Flight's shots, which the cartridge does without.

; Moves shot X down a row. Carry is set if it has left the screen.
move_shot:
        inc shot_rows,x
        lda shot_rows,x
        cmp #VISIBLE_ROWS
        rts

shot_hits_wall:
        hits_wall scan_2x1, scan_3x1
        within_a_page shot_hits_wall
