/* `trefoil pack` replaces the resources, which can grow only if no section follows them. */
SECTIONS {
  .rsrc BLOCK(__section_alignment__) : SUBALIGN(4) { KEEP(*(.rsrc)) KEEP(*(.rsrc$*)) }
}
INSERT AFTER .reloc;
