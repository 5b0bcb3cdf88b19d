; Borrows memory and the hardware from the system, and gives them back.

; Allocates the copper list and the buffers. Sets Z if there is no room.
allocate:
        move.l  EXEC_BASE,a6
        bsr     measure_copper_list
        move.l  d0,COPPER_SIZE(a5)
        moveq   #MEM_CHIP,d1
        jsr     AllocMem(a6)
        move.l  d0,COPPER(a5)
        sne     d7
        lea     allocate_buffer(pc),a2
        bsr     each_playfield
        tst.b   d7
        rts

allocate_buffer:
        move.l  PF_BUFFER_SIZE(a4),d0
        move.l  #MEM_CHIP+MEM_CLEAR,d1
        jsr     AllocMem(a6)
        move.l  d0,PF_BUFFER(a4)
        sne     d0
        and.b   d0,d7
        rts

release:
        move.l  EXEC_BASE,a6
        lea     release_buffer(pc),a2
        bsr     each_playfield
        move.l  COPPER(a5),d1
        move.l  COPPER_SIZE(a5),d0
        bra     release_block

release_buffer:
        move.l  PF_BUFFER(a4),d1
        move.l  PF_BUFFER_SIZE(a4),d0
release_block:
        tst.l   d1
        beq     released
        move.l  d1,a1
        jsr     FreeMem(a6)
released:
        rts

; Leaves CUSTOM in a6, with only the blitter running and no interrupts.
stop_system:
        move.l  EXEC_BASE,a6
        lea     graphics_name(pc),a1
        jsr     OldOpenLibrary(a6)
        move.l  d0,GRAPHICS(a5)
        move.l  d0,a6
        move.l  GFX_VIEW(a6),OLD_VIEW(a5)
        sub.l   a1,a1
        jsr     LoadView(a6)
        jsr     WaitTOF(a6)             ; twice, in case the display was interlaced
        jsr     WaitTOF(a6)
        jsr     OwnBlitter(a6)
        jsr     WaitBlit(a6)
        move.l  EXEC_BASE,a6
        jsr     Forbid(a6)

        lea     CUSTOM,a6
        move.w  DMACONR(a6),OLD_DMA(a5)
        move.w  INTENAR(a6),OLD_INTERRUPTS(a5)
        move.w  #ALL_BITS,INTENA(a6)
        bsr     stop_dma
        move.w  #SET_BITS+DMA_BLITTER,DMACON(a6)
        lea     SPR0CTL(a6),a0
        moveq   #8-1,d0
hide_sprite:
        move.w  #0,(a0)                 ; clr would read it first, which these registers take as a write
        addq.l  #8,a0
        dbra    d0,hide_sprite
        rts

restart_system:
        bsr     stop_dma
        move.l  GRAPHICS(a5),a0
        move.l  GFX_COPPER(a0),COP1LC(a6)
        move.w  d0,COPJMP1(a6)
        move.w  #$0048,INTREQ(a6)       ; the blits and keys that were ours
        move.w  OLD_DMA(a5),d0
        or.w    #SET_BITS,d0
        move.w  d0,DMACON(a6)
        move.w  OLD_INTERRUPTS(a5),d0
        or.w    #SET_BITS,d0
        move.w  d0,INTENA(a6)

        move.l  a0,a6
        jsr     DisownBlitter(a6)
        move.l  OLD_VIEW(a5),a1
        jsr     LoadView(a6)
        jsr     WaitTOF(a6)
        move.l  a6,a1
        move.l  EXEC_BASE,a6
        jsr     CloseLibrary(a6)
        jmp     Permit(a6)

stop_dma:
        bsr     wait_for_blitter
        bsr     wait_for_frame
        move.w  #ALL_BITS,DMACON(a6)
        rts

; Keeps all registers. The first Agnus reports that it is busy only from the second read.
wait_for_blitter:
        tst.w   DMACONR(a6)
blitter_busy:
        btst    #BUSY_BIT,DMACONR(a6)
        bne     blitter_busy
        rts

wait_for_frame:
        move.w  #1<<VERTB_BIT,INTREQ(a6)
same_frame:
        btst    #VERTB_BIT,INTREQR+1(a6)
        beq     same_frame
        move.w  #1<<VERTB_BIT,INTREQ(a6)
        rts

; d0.w = the raster line.
beam_line:
        move.l  VPOSR(a6),d0
        lsr.l   #8,d0
        and.w   #$1FF,d0
        rts

; Notes how many raster lines this frame's work has taken, if it is the most so far.
time_frame:
        bsr     wait_for_blitter
        bsr     beam_line
        btst    #VERTB_BIT,INTREQR+1(a6)
        beq     in_time
        add.w   #FRAME_LINES,d0
in_time:
        cmp.w   WORST_FRAME(a5),d0
        bls     frame_timed
        move.w  d0,WORST_FRAME(a5)
frame_timed:
        rts

report_worst_frame:
        lea     worst_digits+3(pc),a0
        moveq   #0,d0
        move.w  WORST_FRAME(a5),d0
        moveq   #3-1,d1
next_digit:
        divu    #10,d0
        swap    d0
        add.b   #'0',d0
        move.b  d0,-(a0)
        clr.w   d0
        swap    d0
        dbra    d1,next_digit
        lea     worst_text(pc),a0

; Writes the text at a0, which ends in 0, to the shell. On a boot disk there is no dos.library, and it does nothing.
print:  move.l  a0,d2
find_text_end:
        tst.b   (a0)+
        bne     find_text_end
        move.l  a0,d3
        sub.l   d2,d3
        subq.l  #1,d3
        move.l  EXEC_BASE,a6
        lea     dos_name(pc),a1
        jsr     OldOpenLibrary(a6)
        tst.l   d0
        beq     printed
        move.l  d0,a6
        jsr     Output(a6)
        move.l  d0,d1
        beq     close_dos
        jsr     Write(a6)
close_dos:
        move.l  a6,a1
        move.l  EXEC_BASE,a6
        jsr     CloseLibrary(a6)
printed:
        rts

graphics_name:
        dc.b    'graphics.library',0
dos_name:
        dc.b    'dos.library',0
no_memory_text:
        dc.b    'There is not enough free chip RAM.',10,0
worst_text:
        dc.b    'The worst frame took '
worst_digits:
        dc.b    '000 of 313 raster lines.',10,0
        even
