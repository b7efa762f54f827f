// Shape comes first everywhere. These patterns settle what shape leaves open, in the languages seen most.

export const storyWords =
  "(?:(?:user|technical|tech|enabler) ?)?stor(?:y|ies)|US|HU|(?:用户|用戶|使用者)?故事|(?:ユーザー)?ストーリー|(?:사용자 )?스토리|" +
  "hist[oó]rias?(?: d[eo] usu[aá]rio)?|histoires?|récits?|storia|истори[яи]|історі[яї]|câu chuyện|hikaye|historyjka";

export const epicWords = "[eé]pi(?:cs?|c[ao]s?|k|que|ca)|épopée|史诗|史詩|エピック|에픽|эпик|епік";

export const criteriaLabel =
  /^(?:[^\s:]{1,15} ){0,2}(?:acceptance[ _](?:criteri|test|scenario)|crit[eéè]r\S{1,4} d\S{1,2} ?ac|(?:akzeptanz|abnahme|acceptatie|acceptans)\S{0,2}[kc]riteri|критери\S{1,2} при|kryteria akceptacji|kabul kriter|tiêu chí (?:chấp|nghiệm)|kriteria penerimaan|[验驗]收[标標条條准準]|接受[标標]|受け?入れ?(?:基準|条件)|(?:인수|수용|수락|승인) ?(?:기준|조건))|^(?:ACs?|acceptance|criteria|done when|tasks (?:&|and) acceptance)(?: ?\(.{0,30}\))?$/i;

/** Labels that follow the criteria in a story, and are not part of them. */
export const asideLabel =
  /^(?:(?:technical|tech|implementation|dev|design|testing|additional) \S|not(?:es?|as?)\b|(?:sub)?tasks?\b|status|priorit|estimat|effort|(?:story )?points|size|files?\b|references?\b|sources?\b|requirements?\b|N?FRs?\b|covers|out of scope|definition of done|integration verification|技[术術]|备注|備考|任务|タスク)/i;

export const numberedCriterion =
  /^(?:AC|CA|Scenario|Escenario|Cenário|Scénario)(?:[ #-]{0,2}\d|[:：])|^\d{1,2}[:：、] ?\D/i;

/** Over the steps that check a criterion, which are not criteria themselves. */
export const verificationLabel =
  /^(?:(?:manual |how to )?(?:v[eé]rif\S*|test(?:s|ing)?)(?: (?:steps|method|plan|cases|approach))?|validation(?: steps)?|evidence|examples?|prüfung|проверка|[验驗][证證]\S{0,2}|検証\S{0,2}|검증)(?: ?[:：]|$)/i;

/** What follows a story's id in the heading of notes on it. */
export const notesTitle =
  /^(?:QA|(?:code )?review|completion|implementation|dev) (?:results|notes|summary|findings|record)$/i;

/** This and `blocksLabel` also end a story's criteria, so a word added to either changes stored fingerprints. */
export const dependencyLabel =
  /^(?:story |epic )?(?:pr[eéè]-?r?equi[a-z]{0,8}|prereqs?|d[eéi]pend[a-zê]{0,8}(?:[ _-]?(?:on|de|da))?|blocked[ _-]by|requires|needs|after|requisitos previos|abhängig\S{0,8}(?: von)?|voraussetzung\S{0,2}|зависи\S{1,5}(?: от)?|предусловия|залежності|zależności|phụ thuộc|điều kiện tiên quyết|依[赖賴存]\S{0,4}|前[置提]\S{0,4}|先[决決]条件|선행 ?\S{0,3}|의존\S{0,3}|전제 ?조건)(?: stories)?$/i;

export const blocksLabel = /^(?:blocks|unblocks|enables|required by|bloquea|bloqueia|bloque|blockiert|阻塞)$/i;

/** More labels for the stories that come first. */
export const upstreamLabel =
  /^(?:upstream(?: \w+)?|(?:hard|blocking|required) (?:dependenc|prereq|stor)\w+|predecessors?(?: epics?| stor(?:y|ies))?|builds (?:up)?on|blockers?|waits? (?:for|on)|bloquead[oa]s? por|bloquée? par|blockiert (?:durch|von)|bloccat[oa] da|geblokkeerd door|заблокирован\S?|requiere|requer|nécessite|benötigt|требует|前[置提].{0,12}|必须依赖)$/i;

export const downstreamLabel =
  /^(?:downstream(?: \w+)?|blocking|unlocks|needed by|dependents|dependent stories|dependenc\w+ for (?:future|later|next|other) \w+|(?:\w+ \S+ )?provides (?:for|to)|requis pour|desbloquei?a|débloque|блокирует|[后後][续続]依[赖存])$/i;

/** Anywhere in a label that says more, as in "Technical dependencies and risks". */
export const dependencyWord =
  /d[eéi]pend[eêa]n[cdtz]|\bdepends\b|pr[eéè]-?r?equi|pr[eé]alable|abhängig|voraussetzung|afhankelijk|beroende|riippuv|závislost|zależno|bağımlı|ön ?koşul|ketergantungan|prasyarat|phụ thuộc|зависимост|залежност|依[赖賴存]|前[置提]|의존|선행/i;

/** A label for stories that this one does not wait for, even if it has a word for "dependency" in it. */
export const notNeededLabel =
  /\b(?:optional|soft|related|parallel|future|forward|next|no|independen\w+|opcional|optionnel\w*|see also|(?:used|needed|consumed) by|depend\w* on this)\b|可选|不.{0,4}依赖|协同|被依[赖賴存]|洞察|经验|經驗|相关|関連/i;

/** "Blocked by 1.2" gives an order, where "blocked by the bank" stops a story. */
export const declaresNeed = /blocked(?: by:?| until|: depends on) #?(?:(?:story |epic[ -])\d|\d{1,3}[-.]\d)/i;

/** After "None", these bring in a story that is needed after all. */
export const exceptWord =
  /\b(?:except|beyond|other than|apart from|besides|requires|needs|builds on|depends on|assum\w+|after|once|sauf|excepto|salvo|exceto|au(?:ß|ss)er)\b|кроме/i;

export const nothing =
  /^(?:(?:none|nothing|n\/a|no (?:story |prior )?(?:dep|prereq)\w*|aucune?|ningun[ao]|nenhuma?|keine?|nessun[ao]|geen|brak|yok|нет|немає|không)(?![a-z])|[无無]|なし|없음|(?:no|standalone|independent|[-–—]|\[ ?\])\.?$)/i;

export const statusLabel =
  /^(?:story |current )?(?:status|statut|estado|état|stato|статус|trạng thái|durum|状[态態]|狀態|ステータス|상태)$/i;

export const requirementsHeading = /requirement|requisit|exigence|anforderung|требовани|yêu cầu|需求|要件|요구/i;

export const firstStep =
  /^(?:given|dad[oa]s?|étant donné|angenommen|gegeben|dato|дано|допустим)(?![a-z])|^(?:假[设設如定]|给定)/i;

export const laterStep =
  /^(?:when|then|and|but|cuando|entonces|quando|então|quand|lorsque|alors|wenn|dann|und|allora|et|[ey]|когда|тогда|и)[ :,]|^(?:当|那么|并且|则)/i;

export function looksEnglish(text: string): boolean {
  return /\b(?:I want|so that|the|with)\b/i.test(text);
}

/** In a heading, a label or a tag. "Future bookings" and "Deferred payments" are features, and do not match. */
export const putOff =
  /p[oó]st?[ -]?mvp|(?:after|beyond|not in|not part of|hors|fuera del|fora do) (?:the )?mvp|out[ -]of[ -]scope|hors périmètre|fuera de alcance|fora d[eo] escopo|\b(?:future(?!-proof)|deferred|later|postponed)(?:$|\s*[)\]:|,.(–—-]| (?:to|until|for|features?|enhancements?|scope|work|backlog|epics|stories|(?:functional )?requirements?|considerations?|phases?|releases?|versions?)\b)|mvp ?(?:之?后|以降|이후)/i;

export function startsPutOff(text: string): boolean {
  return putOff.exec(text.replace(/^\W+/, ""))?.index === 0;
}

/** A label or a column that says which release something is for. */
export const scopeLabel = /^(?:target )?(?:phase|fase|release|milestone|sprint|priori(?:ty|té|dade?)|scope)$/i;
