; Shows a map and scrolls it. Joystick or cursor keys move, fire or Space shows the collision masks, and Esc or the
; left mouse button ends it.
;
; This is the start of an executable's first hunk, which goes on with the level (see records.i). The second hunk is in
; chip RAM. The code runs at any address, so there are no relocations.
;
; Throughout, a5 is the state, a4 a playfield and a3 one of its axes; a6 is CUSTOM while the system is off. A routine
; may change any other register unless it says otherwise.

        include hardware.i
        include records.i

start:  movem.l d2-d7/a2-a6,-(sp)
        bsr     load_level
        bsr     allocate
        beq     no_memory
        bsr     stop_system
        bsr     show_level
        bsr     restart_system
        bsr     release
        bsr     report_worst_frame
        moveq   #0,d0
finish: movem.l (sp)+,d2-d7/a2-a6
        rts

no_memory:
        bsr     release
        lea     no_memory_text(pc),a0
        bsr     print
        moveq   #20,d0
        bra     finish

show_level:
        bsr     build_copper_list
        bsr     place_playfields
        bsr     draw_playfields
        bsr     start_display

; What the beam is about to show comes first; what is drawn after that is out of sight.
next_frame:
        bsr     wait_for_frame
        bsr     point_planes
        bsr     copy_gradients
        bsr     draw_next_strip
        bsr     read_input
        bsr     move_camera
        bsr     cycle_colours
        bsr     time_frame
        addq.w  #1,FRAME(a5)

        move.b  OLD_INPUT(a5),d0        ; act when a button is let go, so that the system sees no half of a press
        move.b  INPUT(a5),d1
        not.b   d1
        and.b   d1,d0
        btst    #INPUT_QUIT,d0
        bne     leave
        btst    #INPUT_FIRE,d0
        beq     steer
        bsr     toggle_masks
        bsr     draw_playfields
steer:  bsr     place_playfields
        bra     next_frame

leave:  tst.b   MASKS_SHOWN(a5)         ; a boot disk starts again with the same tiles
        bne     toggle_masks
        rts

; Clears the state, points a5 at it and copies the level into it.
load_level:
        lea     state(pc),a5
        move.l  a5,a1
        move.w  #STATE_SIZE-1,d0
clear_state:
        clr.b   (a1)+
        dbra    d0,clear_state

        lea     start(pc),a0
        move.l  -4(a0),d0               ; the loader's link to the next hunk, in longs
        addq.l  #1,d0
        lsl.l   #2,d0
        move.l  d0,CHIP_HUNK(a5)

        lea     level(pc),a0
        move.l  a5,a1
        moveq   #LV_GIVEN,d0
        bsr     copy_bytes
        lea     load_playfield(pc),a2
        bra     each_playfield

; Reads a playfield from a0 onwards, and turns its offsets into addresses.
load_playfield:
        move.l  a4,a1
        moveq   #PF_GIVEN+AX_GIVEN,d0
        bsr     copy_bytes
        lea     PF_Y(a4),a1
        moveq   #AX_GIVEN,d0
        bsr     copy_bytes
        move.l  CHIP_HUNK(a5),d0
        add.l   d0,PF_TILES(a4)
        lea     level(pc),a1
        move.l  a1,d0
        add.l   d0,PF_MAP(a4)
        bra     measure_playfield

; Calls the routine at a2 with each playfield in a4. It changes no other register itself.
each_playfield:
        lea     PLAYFIELDS(a5),a4
        cmp.w   #1,LV_PLAYFIELDS(a5)
        beq     last_playfield
        move.l  a2,-(sp)
        jsr     (a2)
        move.l  (sp)+,a2
        lea     PLAYFIELDS+PF_SIZE(a5),a4
last_playfield:
        jmp     (a2)

; Copies d0.w bytes, at least one, from (a0)+ to (a1)+.
copy_bytes:
        move.b  (a0)+,(a1)+
        subq.w  #1,d0
        bne     copy_bytes
        rts

; d0.l = d0.l x d1.w. Keeps all other registers.
multiply:
        move.l  d2,-(sp)
        move.l  d0,d2
        swap    d2
        mulu    d1,d2
        swap    d2
        clr.w   d2
        mulu    d1,d0
        add.l   d2,d0
        move.l  (sp)+,d2
        rts

; Holds d0.l within 0 to d1.l.
clamp:  cmp.l   d1,d0
        ble     not_above
        move.l  d1,d0
not_above:
        tst.l   d0
        bpl     not_below
        moveq   #0,d0
not_below:
        rts

        include system.s
        include input.s
        include playfield.s
        include scroll.s
        include display.s
        include masks.s

state:  ds.b    STATE_SIZE
        even
level:
