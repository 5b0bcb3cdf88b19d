<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-plonk">
    <comment>Plonk project</comment>
    <sub-class-of type="application/json"/>
    <icon name="plonk"/>
    <glob pattern="*.plonk"/>
  </mime-type>
</mime-info>
