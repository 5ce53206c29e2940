<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="farm" tilewidth="72" tileheight="72" tilecount="64" columns="16">
 <tileoffset x="-4" y="16" />
 <image source="farm.png" width="1152" height="288" />
 <tile id="15">
  <properties>
   <property name="name" value="Scarecrow" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="16" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="Hay bales" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="16" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="Hay bales" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="16" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="Hay bales" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="16" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="Stacked hay" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="16" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="Stacked hay" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="16" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="Stacked hay" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="16" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="Haystack" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="Haystack" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="Woodpile" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="26" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="Woodpile" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="26" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="Well" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="Trough" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="26" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="Pickup" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="Pickup" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="Burning pickup" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="Burning pickup" />
   <property name="cover" value="high" />
  </properties>
  <animation>
   <frame tileid="37" duration="140" />
   <frame tileid="38" duration="140" />
   <frame tileid="41" duration="140" />
   <frame tileid="42" duration="140" />
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="Haystack" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="Haystack" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="Tractor" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="Tractor" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="Hay cart" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="Hay cart" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="Hay cart" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="Hay cart" />
   <property name="cover" value="low" />
  </properties>
 </tile>
</tileset>
