<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="heights" tilewidth="64" tileheight="80" tilecount="448" columns="16">
 <tileoffset x="-8" y="36" />
 <image source="heights.png" width="1024" height="2240" />
 <tile id="350">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="name" value="Ramp" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="name" value="Stairs" />
   <property name="ramp" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="name" value="Ladder" />
   <property name="ladder" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="name" value="Ladder" />
   <property name="ladder" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="name" value="Ladder" />
   <property name="ladder" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="name" value="Ladder" />
   <property name="ladder" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Bank" type="edge" tile="5">
   <wangcolor name="Bank" color="#ffd66b" tile="5" probability="1" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="8" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="11" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="13" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="15" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="17" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="21" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="22" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="24" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="26" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="27" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="28" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="29" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="30" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="33" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Snow ledge" type="edge" tile="50">
   <wangcolor name="Snow ledge" color="#ffd66b" tile="50" probability="1" />
   <wangtile tileid="46" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="47" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="48" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="49" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="50" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="51" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="52" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="53" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="54" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="55" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="56" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="57" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="58" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="59" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="60" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="61" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="62" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="63" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="64" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="65" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="66" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="67" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="68" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="69" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="70" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="71" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="72" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="73" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="74" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="75" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="76" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="77" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="78" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="79" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="80" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="81" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="82" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="83" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="84" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Slate ledge" type="edge" tile="102">
   <wangcolor name="Slate ledge" color="#ffd66b" tile="102" probability="1" />
   <wangtile tileid="98" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="99" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="100" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="101" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="102" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="103" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="104" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="105" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="106" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="107" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="108" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="109" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="110" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="111" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="112" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="114" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="115" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="116" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="117" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="118" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="119" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="120" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="121" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="122" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="123" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="124" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="125" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="126" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="127" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="128" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="129" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="130" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="131" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="132" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="134" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="136" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Flat roof" type="edge" tile="154">
   <wangcolor name="Flat roof" color="#ffd66b" tile="154" probability="1" />
   <wangtile tileid="150" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="151" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="152" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="153" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="154" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="155" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="156" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="157" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="158" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="159" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="160" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="161" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="162" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="163" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="164" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="165" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="166" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="167" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="168" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="169" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="170" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="171" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="172" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="173" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="174" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="175" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="176" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="177" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="178" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="179" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="180" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="181" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="182" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Snowy roof" type="edge" tile="199">
   <wangcolor name="Snowy roof" color="#ffd66b" tile="199" probability="1" />
   <wangtile tileid="195" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="196" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="197" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="198" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="199" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="200" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="201" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="202" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="203" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="204" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="205" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="206" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="207" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="208" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="209" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="210" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="211" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="212" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="213" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="214" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="215" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="216" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="217" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="218" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="219" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="220" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="221" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="222" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="223" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="224" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="225" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="226" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="227" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Deck" type="edge" tile="244">
   <wangcolor name="Deck" color="#ffd66b" tile="244" probability="1" />
   <wangtile tileid="240" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="241" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="242" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="243" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="244" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="245" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="246" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="247" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="248" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="249" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="250" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="251" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="252" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="253" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="254" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="255" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="256" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="257" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="258" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="259" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="260" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Snowy deck" type="edge" tile="275">
   <wangcolor name="Snowy deck" color="#ffd66b" tile="275" probability="1" />
   <wangtile tileid="271" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="272" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="273" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="274" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="275" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="276" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="277" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="278" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="279" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="280" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="281" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="282" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="283" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="284" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="285" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="286" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="287" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="288" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="289" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="290" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="291" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="292" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="293" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="294" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="295" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="296" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="297" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Gantry" type="edge" tile="313">
   <wangcolor name="Gantry" color="#ffd66b" tile="313" probability="1" />
   <wangtile tileid="309" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="310" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="311" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="312" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="313" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="314" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="315" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="316" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="317" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="318" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="319" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="320" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="321" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="322" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="323" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="324" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="325" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="326" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="327" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="328" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="329" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="330" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="331" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="332" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="333" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="334" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="335" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
