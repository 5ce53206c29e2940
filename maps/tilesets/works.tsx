<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="works" tilewidth="128" tileheight="96" tilecount="32" columns="16">
 <tileoffset x="-32" y="32" />
 <image source="works.png" width="2048" height="192" />
 <tile id="0">
  <properties>
   <property name="name" value="Vent" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="light" type="int" value="3" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Floodlight" />
   <property name="cover" value="low" />
   <property name="light" type="int" value="4" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="Fuel drums" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="10" />
   <property name="explosive" type="bool" value="true" />
   <property name="broken_tile" type="int" value="4" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="Fuel drums" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="10" />
   <property name="explosive" type="bool" value="true" />
   <property name="broken_tile" type="int" value="4" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="Blasting powder" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="10" />
   <property name="explosive" type="bool" value="true" />
   <property name="broken_tile" type="int" value="7" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="Fuel tank" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="explosive" type="bool" value="true" />
   <property name="broken_tile" type="int" value="4" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="Generator" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="4" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="Radio mast" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="4" />
  </properties>
  <animation>
   <frame tileid="10" duration="140" />
   <frame tileid="11" duration="140" />
   <frame tileid="12" duration="140" />
   <frame tileid="13" duration="140" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="140" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="Radio set" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="4" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="Gate" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="4" />
   <property name="open_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="Gate" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="4" />
   <property name="open_tile" type="int" value="20" />
  </properties>
 </tile>
</tileset>
