; Shows the collision masks by inverting every other solid pixel in the tiles themselves. Doing it again undoes it,
; and scrolling costs no more while they are shown.

toggle_masks:
        bsr     wait_for_blitter
        not.b   MASKS_SHOWN(a5)
        lea     mark_tiles(pc),a2
        bra     each_playfield

mark_tiles:
        move.l  PF_MASKS(a4),d0
        beq     tiles_marked
        lea     level(pc),a0
        add.l   d0,a0
        move.l  PF_TILES(a4),a1
        move.w  PF_TILE_ROW(a4),d4
        move.w  PF_TILE_COUNT(a4),d7
        mulu    PF_Y+AX_TILE(a4),d7
        move.w  #$AAAA,d5
mark_line:
        move.w  PF_DEPTH(a4),d6
mark_plane:
        move.l  a0,a2
        move.w  d4,d1
mark_word:
        move.w  (a2)+,d0
        and.w   d5,d0
        eor.w   d0,(a1)+
        subq.w  #2,d1
        bne     mark_word
        subq.w  #1,d6
        bne     mark_plane
        move.l  a2,a0
        not.w   d5
        subq.l  #1,d7
        bne     mark_line
tiles_marked:
        rts
